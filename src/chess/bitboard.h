/* Sets of squares, one bit a square. */
#ifndef TABIYA_CHESS_BITBOARD_H
#define TABIYA_CHESS_BITBOARD_H

#include "chess/types.h"

typedef uint64_t Bitboard;

#define ALL_SQUARES (~(Bitboard)0)
#define LIGHT_SQUARES ((Bitboard)0x55AA55AA55AA55AAU)

static inline Bitboard square_bit(Square square)
{
    return (Bitboard)1 << square;
}

static inline Bitboard file_bits(int file)
{
    return (Bitboard)0x0101010101010101U << file;
}

static inline Bitboard rank_bits(int rank)
{
    return (Bitboard)0xFF << (rank * BOARD_SIZE);
}

static inline bool bitboard_has(Bitboard set, Square square)
{
    return (set >> square & 1) != 0;
}

static inline bool bitboard_has_several(Bitboard set)
{
    return (set & (set - 1)) != 0;
}

static inline int bitboard_count(Bitboard set)
{
    return __builtin_popcountll(set);
}

/* The lowest and highest squares of a set that is not empty. */
static inline Square bitboard_first(Bitboard set)
{
    return __builtin_ctzll(set);
}

static inline Square bitboard_last(Bitboard set)
{
    return SQUARE_COUNT - 1 - __builtin_clzll(set);
}

/* Removes and returns the lowest square of a set that is not empty. */
static inline Square bitboard_take(Bitboard *set)
{
    Square square = bitboard_first(*set);
    *set &= *set - 1;
    return square;
}

/* Every square taken to the other side of the board, on its own file. */
static inline Bitboard bitboard_mirrored(Bitboard set)
{
    return __builtin_bswap64(set);
}

/* Every square moved one step: towards the opponent of `color`, the a-file, or the h-file. */
static inline Bitboard bitboard_forward(Bitboard set, Color color)
{
    return color == WHITE ? set << BOARD_SIZE : set >> BOARD_SIZE;
}

static inline Bitboard bitboard_west(Bitboard set)
{
    return (set & ~file_bits(FILE_A)) >> 1;
}

static inline Bitboard bitboard_east(Bitboard set)
{
    return (set & ~file_bits(FILE_H)) << 1;
}

#endif
