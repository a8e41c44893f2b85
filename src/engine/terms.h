/* What the files of the evaluation share while they add its terms up. */
#ifndef TABIYA_ENGINE_TERMS_H
#define TABIYA_ENGINE_TERMS_H

#include "base/clamp.h"
#include "chess/position.h"
#include "engine/weights.h"

typedef struct {
    const Position *position;
    Bitboard occupied;
    Square king[COLOR_COUNT];
    Bitboard pawns[COLOR_COUNT];
    Bitboard attacks_by[COLOR_COUNT][PIECE_TYPE_COUNT];
    Bitboard attacks[COLOR_COUNT];
    Bitboard double_attacks[COLOR_COUNT];
    int king_attackers[COLOR_COUNT]; /* that side's pieces that bear on the enemy king */
    int king_attacks[COLOR_COUNT];   /* and the squares that they hit there */

    int middlegame; /* for White */
    int endgame;
    int *counts; /* for the tuner: how often each weight applied, for White; or NULL */
} Tally;

static inline void tally_add(Tally *tally, Color color, const Weight *weight, int times)
{
    int signed_times = color == WHITE ? times : -times;
    tally->middlegame += weight->middlegame * signed_times;
    tally->endgame += weight->endgame * signed_times;
    if (tally->counts != NULL) {
        tally->counts[((const char *)weight - (const char *)&WEIGHTS) / (long)sizeof *weight] +=
            signed_times;
    }
}

/* In king's moves. */
static inline int square_distance(Square a, Square b)
{
    int files = file_of(a) - file_of(b);
    int ranks = rank_of(a) - rank_of(b);
    return larger(larger(files, -files), larger(ranks, -ranks));
}

/* The ranks in front of a square, as `color` sees it. */
static inline Bitboard ranks_ahead(Color color, Square square)
{
    int shift = rank_of(square) * BOARD_SIZE;
    return color == WHITE ? ~rank_bits(RANK_1) << shift : ~(ALL_SQUARES << shift);
}

static inline Bitboard neighbouring_files(Square square)
{
    return bitboard_west(file_bits(file_of(square))) | bitboard_east(file_bits(file_of(square)));
}

/* The king's square and those around it, kept off the edge so that there are always nine. */
static inline Bitboard king_zone(Square king)
{
    Square centre =
        square_at(clamped(file_of(king), FILE_B, FILE_G), clamped(rank_of(king), RANK_2, RANK_7));
    return open_attacks(KING, centre) | square_bit(centre);
}

/* The piece's own square, as the placement table has it. */
static inline Square placement_square(const Tally *tally, Color color, Square square)
{
    int flip_ranks = color == WHITE ? 0 : 56;
    int flip_files = file_of(tally->king[color]) >= FILE_E ? 0 : 7;
    return square ^ flip_ranks ^ flip_files;
}

#endif
