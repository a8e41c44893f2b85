/* When castling is allowed, in ordinary chess and Chess960 alike. */
#ifndef TABIYA_CHESS_CASTLING_H
#define TABIYA_CHESS_CASTLING_H

#include "chess/position.h"

typedef enum {
    CASTLING_ALLOWED,
    CASTLING_RIGHT_LOST,
    CASTLING_BLOCKED,
    CASTLING_OUT_OF_CHECK,
    CASTLING_THROUGH_CHECK,
    CASTLING_INTO_CHECK,
} CastlingVerdict;

/* Judges castling on `wing` for the side to move. `*move` is set unless the right is lost. */
CastlingVerdict castling_judge(const Position *position, Wing wing, Move *move);

/* The squares of the king's own rank that lie on `wing` of it. */
static inline Bitboard wing_squares(Square king, Wing wing)
{
    Bitboard below = square_bit(king) - 1;
    return rank_bits(rank_of(king)) & (wing == QUEENSIDE ? below : ~below & ~square_bit(king));
}

/* The squares that a king or rook crosses in castling, and the one that it lands on. */
static inline Bitboard castling_path(Square from, Square to)
{
    return squares_between(from, to) | square_bit(to);
}

#endif
