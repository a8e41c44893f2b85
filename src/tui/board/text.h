/* Substitutes for the board's picture, where there are no colours, no block characters or no room.
 * Each takes the cells of a square. */
#ifndef TABIYA_TUI_BOARD_TEXT_H
#define TABIYA_TUI_BOARD_TEXT_H

#include "tui/draw.h"

/* Shades the square, but leaves room for a piece. */
void text_draw_dark_square(const Canvas *canvas, Rect square, bool has_piece);

/* A large piece without colour: solid for the side that has the text's shade, and an outline of
 * dots for the other. */
void text_draw_piece(const Canvas *canvas, Rect square, Piece piece);

/* A letter on a plate, in the middle of a large square. */
void text_draw_plate(const Canvas *canvas, Rect square, Style style, Slice letter);

/* A trail of small arrows that ends beside the middle of `to`. */
void text_draw_arrow(const Canvas *canvas, Rect from, Rect to, Style style);

/* One small arrow at the edge of `to`, as the head of a painted shaft. */
void text_draw_arrow_head(const Canvas *canvas, Rect from, Rect to, Style style);

#endif
