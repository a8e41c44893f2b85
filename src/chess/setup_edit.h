/* Changing a Setup by hand, so that its castling rights and en-passant square follow the pieces. */
#ifndef TABIYA_CHESS_SETUP_EDIT_H
#define TABIYA_CHESS_SETUP_EDIT_H

#include "chess/setup.h"

/* Puts a piece, or NO_PIECE, on the square. A king and a rook that come into place may castle. */
void setup_put(Setup *setup, Square square, Piece piece);

void setup_set_turn(Setup *setup, Color turn);

bool setup_may_castle(const Setup *setup, Color color, Wing wing);

/* Fails if the right is wanted, but king and rook are not in place. */
bool setup_allow_castling(Setup *setup, Color color, Wing wing, bool wanted, Error *error);

/* The next square after the present one where en passant would fit; after the last, NO_SQUARE. */
Square setup_next_en_passant(const Setup *setup);

#endif
