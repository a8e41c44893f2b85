/* A position to look for in games. */
#ifndef TABIYA_QUERY_PATTERN_H
#define TABIYA_QUERY_PATTERN_H

#include "game/game.h"

/* A FEN may stop after any field, and then the rest do not matter. */
typedef struct {
    Position position;
    size_t fields;
} PositionPattern;

static inline PositionPattern pattern_of(const Position *position)
{
    return (PositionPattern){*position, SIZE_MAX};
}

static inline bool pattern_matches(const PositionPattern *pattern, const Position *position)
{
    const Position *wanted = &pattern->position;
    return position->by_color[WHITE] == wanted->by_color[WHITE] &&
           memcmp(position->by_type, wanted->by_type, sizeof wanted->by_type) == 0 &&
           (pattern->fields < 2 || position->turn == wanted->turn) &&
           (pattern->fields < 3 || position->castling_rooks == wanted->castling_rooks) &&
           (pattern->fields < 4 || position->en_passant == wanted->en_passant);
}

/* The pawns of both sides that stand on their first squares. */
static inline Bitboard home_pawns(const Position *position)
{
    return position->by_type[PAWN] & ((position->by_color[WHITE] & rank_bits(RANK_2)) |
                                      (position->by_color[BLACK] & rank_bits(RANK_7)));
}

/* A pawn never returns to its first square, so most games are ruled out within a few moves. */
static inline bool pattern_is_reachable(const PositionPattern *pattern, const Position *position)
{
    return (home_pawns(&pattern->position) & ~home_pawns(position)) == 0;
}

/* The node at which the main line first reaches the pattern, or NO_NODE. */
NodeId pattern_find(const PositionPattern *pattern, const Game *game);

#endif
