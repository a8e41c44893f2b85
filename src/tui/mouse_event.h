/* What the mouse did, from the reports that xterm and its kin send. */
#ifndef TABIYA_TUI_MOUSE_EVENT_H
#define TABIYA_TUI_MOUSE_EVENT_H

#include "tui/draw.h"

typedef enum {
    MOUSE_NOTHING, /* a button that has no use here */
    MOUSE_PRESS,
    MOUSE_RIGHT_PRESS,
    MOUSE_DRAG,
    MOUSE_RELEASE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
} MouseAction;

typedef struct {
    MouseAction action;
    Point point;
} MouseEvent;

/* From the "0;12;5" of "ESC [ < 0;12;5 M", which ends in 'm' for a release. */
MouseEvent mouse_event_from_parameters(Slice parameters, bool is_release);

/* From the three bytes after "ESC [ M", which is all that older terminals know. */
MouseEvent mouse_event_from_bytes(int buttons, int column, int row);

#endif
