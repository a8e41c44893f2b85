/* The mouse on the board. The left button moves pieces, by two clicks or by dragging, and the
 * right one draws arrows and marks. It works the cursor, so it can do only what the keys can. */
#ifndef TABIYA_TUI_BOARD_MOUSE_H
#define TABIYA_TUI_BOARD_MOUSE_H

#include "app/app.h"
#include "tui/mouse_event.h"

typedef enum {
    GRIP_NONE,
    GRIP_NEW_PIECE,  /* this press picked it up */
    GRIP_SAME_PIECE, /* it was in hand already, so a second click puts it back */
    GRIP_ARROW,
} Grip;

/* Takes a press, a drag or a release over `square`, which is NO_SQUARE off the board. Returns what
 * the button holds now, to be passed in with the next event. */
Grip board_mouse(App *app, Grip grip, MouseAction action, Square square);

#endif
