/* The terminal itself: taking it over, giving it back, and reading keys. */
#ifndef TABIYA_TUI_TERMINAL_H
#define TABIYA_TUI_TERMINAL_H

#include "app/keymap.h"
#include "base/error.h"
#include "tui/draw.h"

bool terminal_open(Error *error);

/* Leaves the terminal as it was found. */
void terminal_close(void);

/* Lends the terminal to another program, and takes it back. */
void terminal_leave(void);
void terminal_resume(void);

/* Takes note of the window's size, and has the next frame drawn from nothing. */
void terminal_refit(void);

Rect terminal_area(void);

/* 0 if it has none, or if NO_COLOR is set. */
int terminal_colors(void);
bool terminal_has_unicode(void);

/* The next key that is waiting, or NO_KEY. */
Key terminal_read_key(void);

/* Whether the other end has gone, after which the terminal always seems to have input. */
bool terminal_is_hung_up(void);

#endif
