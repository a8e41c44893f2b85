/* Decoding mouse reports. Curses is not asked to: it goes by the terminal's description, which
 * for tmux and screen knows neither dragging nor windows wider than 223 columns. */
#include "tui/mouse_event.h"

#include <limits.h>

enum {
    LEFT_BUTTON = 0,
    RIGHT_BUTTON = 2,
    NO_BUTTON = 3,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65,
    MODIFIER_BITS = 4 | 8 | 16,
    MOTION_BIT = 32,
    BYTE_OFFSET = 32, /* keeps the bytes of an old report printable */
};

static MouseAction action_of(int buttons)
{
    switch (buttons & ~MODIFIER_BITS) {
    case LEFT_BUTTON:
        return MOUSE_PRESS;
    case RIGHT_BUTTON:
        return MOUSE_RIGHT_PRESS;
    case MOTION_BIT | LEFT_BUTTON:
    case MOTION_BIT | RIGHT_BUTTON:
        return MOUSE_DRAG;
    case NO_BUTTON:
        return MOUSE_RELEASE;
    case WHEEL_UP:
        return MOUSE_WHEEL_UP;
    case WHEEL_DOWN:
        return MOUSE_WHEEL_DOWN;
    default:
        return MOUSE_NOTHING;
    }
}

/* Reports count from 1. */
static MouseEvent event_of(int buttons, int column, int row)
{
    return (MouseEvent){action_of(buttons), {column - 1, row - 1}};
}

static bool take_number(Slice *parameters, int *number)
{
    return slice_to_int(slice_take_until(parameters, ';'), 0, SHRT_MAX, number);
}

MouseEvent mouse_event_from_parameters(Slice parameters, bool is_release)
{
    int buttons = 0;
    int column = 0;
    int row = 0;
    if (!take_number(&parameters, &buttons) || !take_number(&parameters, &column) ||
        !take_number(&parameters, &row)) {
        return (MouseEvent){.action = MOUSE_NOTHING};
    }
    return event_of(is_release ? NO_BUTTON : buttons, column, row);
}

MouseEvent mouse_event_from_bytes(int buttons, int column, int row)
{
    return event_of(buttons - BYTE_OFFSET, column - BYTE_OFFSET, row - BYTE_OFFSET);
}
