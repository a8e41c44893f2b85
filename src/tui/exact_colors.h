/* 24-bit colour for the text board's squares, which curses can draw only in the nearest of 256. */
#ifndef TABIYA_TUI_EXACT_COLORS_H
#define TABIYA_TUI_EXACT_COLORS_H

#include "tui/draw.h"

/* Call just before a frame is shown. Appends what writes the board's cells again in their exact
 * colours, on the rows that curses is about to touch; nothing if the terminal cannot show those. */
void exact_colors_prepare(const Theme *theme, Rect board, Buffer *out);

#endif
