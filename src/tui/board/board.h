/* The board, with its labels and marks. */
#ifndef TABIYA_TUI_BOARD_BOARD_H
#define TABIYA_TUI_BOARD_BOARD_H

#include "app/app.h"
#include "tui/layout.h"

void view_board_draw(const App *app, const Canvas *canvas, const Layout *layout);

/* One character for a piece, in the user's style, that tells the sides apart with no colour. */
void view_piece_symbol(const App *app, const Canvas *canvas, Piece piece, Buffer *out);

#endif
