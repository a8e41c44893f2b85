/* The shapes of the pieces, for squares that are large enough to draw them in. */
#ifndef TABIYA_TUI_BOARD_PIECE_ART_H
#define TABIYA_TUI_BOARD_PIECE_ART_H

#include "chess/types.h"

enum { LEAST_ART_ROWS = 3 };

/* Whether the piece covers a pixel, counted from the top left of its square. The square is 3 to 6
 * rows high, and one column more than twice as wide. */
bool piece_art_covers(PieceType type, int square_rows, int x, int y);

#endif
