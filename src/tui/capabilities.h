/* Changes to the terminal's description, for what curses has no call for. */
#ifndef TABIYA_TUI_CAPABILITIES_H
#define TABIYA_TUI_CAPABILITIES_H

#include "draw/style.h"

/* curses may scroll rows or shift characters to save bytes, and an image would move with them. */
void capabilities_forbid_scrolling(void);

/* Call before colours are started. If the terminal takes 24-bit colours, curses is told that it
 * has 256, and the answer is true. */
bool capabilities_prepare_exact_colors(void);

/* These few of the 256, which no theme uses, can then be any colour. */
enum { FIRST_EXACT_COLOR = 232, EXACT_COLOR_COUNT = 4 };

/* Says whether that changed any. */
bool capabilities_set_exact_colors(const Rgb colors[EXACT_COLOR_COUNT]);

#endif
