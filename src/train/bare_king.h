/* What the solvers of endings against a bare king share. They handle all of its squares at once,
 * as a bitboard. */
#ifndef TABIYA_TRAIN_BARE_KING_H
#define TABIYA_TRAIN_BARE_KING_H

#include "chess/attacks.h"

/* In place of the plies to a win. */
enum { NEVER_WON = UINT8_MAX };

/* Where a king can step to from any of `set`, and so where it can step into `set` from. */
static inline Bitboard king_steps(Bitboard set)
{
    Bitboard sideways = bitboard_west(set) | bitboard_east(set);
    Bitboard row = set | sideways;
    return sideways | bitboard_forward(row, WHITE) | bitboard_forward(row, BLACK);
}

/* The square and those around it. */
static inline Bitboard king_zone(Square square)
{
    return open_attacks(KING, square) | square_bit(square);
}

#endif
