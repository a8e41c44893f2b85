/* Substitutes for the board's picture, where there are no colours, no block characters or no room.
 * Each takes the cells of a square. */
#ifndef TABIYA_TUI_BOARD_TEXT_H
#define TABIYA_TUI_BOARD_TEXT_H

#include "tui/draw.h"

/* Shades the square, but leaves room for a piece. */
void text_draw_dark_square(const Canvas *canvas, Rect square, bool has_piece);

/* A large piece in one colour: solid, or an outline of dots. */
void text_draw_piece(const Canvas *canvas, Rect square, PieceType type, bool is_solid, Style style);

/* A small arrow that points that way. */
Slice text_arrow_head(const Canvas *canvas, int across, int down);

/* A letter on a plate, in the middle of a large square. */
void text_draw_plate(const Canvas *canvas, Rect square, Style style, Slice letter);

/* A trail of small arrows that ends beside the middle of `to`. */
void text_draw_arrow(const Canvas *canvas, Rect from, Rect to, Style style);

/* One small arrow at the edge of `to`, as the head of a painted shaft. */
void text_draw_arrow_head(const Canvas *canvas, Rect from, Rect to, Style style);

#endif
