/* The cursor on the board, and the piece that it has picked up. */
#ifndef TABIYA_APP_BROWSE_HAND_H
#define TABIYA_APP_BROWSE_HAND_H

#include "app/app.h"

/* Moves the cursor as seen on the screen. It stops at the edge. */
void hand_move_cursor(App *app, int columns, int rows_up);

/* Picks up the piece under the cursor, or puts the piece in hand down there. */
bool hand_select(App *app, Error *error);

/* Where the piece in hand may be put down; none if the hand is empty. */
Bitboard hand_targets(const App *app);

/* Moves the cursor to the next of those squares. */
void hand_next_target(App *app);

/* What the board shows on the square: the game's piece, or the position editor's. */
Piece hand_piece_at(const App *app, Square square);

#endif
