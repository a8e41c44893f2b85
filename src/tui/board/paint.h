/* Painting what goes on a picture of the board. */
#ifndef TABIYA_TUI_BOARD_PAINT_H
#define TABIYA_TUI_BOARD_PAINT_H

#include "tui/board/picture.h"
#include "tui/layout.h"

/* The pixels of a square, which is what the functions below take. */
Rect paint_area_of(const Layout *layout, bool flipped, Square square);

/* The square must be large enough for piece_art.h. */
void paint_piece(Picture *picture, Rect square, PieceType type, short color);

void paint_dot(Picture *picture, Rect square, short color);

typedef enum {
    END_IN_MIDDLE,
    END_AT_PIECE, /* short of the middle, so as to hide little of it */
    END_HEADLESS, /* at the edge of the square, where a character is to be the head */
} ArrowEnd;

void paint_arrow(Picture *picture, Rect from, Rect to, ArrowEnd end, short color);

#endif
