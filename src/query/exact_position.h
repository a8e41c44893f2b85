/* A position to look for in games. */
#ifndef TABIYA_QUERY_EXACT_POSITION_H
#define TABIYA_QUERY_EXACT_POSITION_H

#include "game/game.h"

/* A FEN may stop after any field, and then the rest do not matter. */
typedef struct {
    Position position;
    size_t fields;
} ExactPosition;

static inline ExactPosition exact_position_of(const Position *position)
{
    return (ExactPosition){*position, SIZE_MAX};
}

static inline bool exact_position_matches(const ExactPosition *sought, const Position *position)
{
    const Position *wanted = &sought->position;
    return position->by_color[WHITE] == wanted->by_color[WHITE] &&
           memcmp(position->by_type, wanted->by_type, sizeof wanted->by_type) == 0 &&
           (sought->fields < 2 || position->turn == wanted->turn) &&
           (sought->fields < 3 || position->castling_rooks == wanted->castling_rooks) &&
           (sought->fields < 4 || position->en_passant == wanted->en_passant);
}

/* The pawns of both sides that stand on their first squares. */
static inline Bitboard home_pawns(const Position *position)
{
    return position->by_type[PAWN] & ((position->by_color[WHITE] & rank_bits(RANK_2)) |
                                      (position->by_color[BLACK] & rank_bits(RANK_7)));
}

/* A pawn never returns to its first square, so most games are ruled out within a few moves. */
static inline bool exact_position_is_reachable(const ExactPosition *sought,
                                               const Position *position)
{
    return (home_pawns(&sought->position) & ~home_pawns(position)) == 0;
}

/* With the colours and the ranks turned round. */
ExactPosition exact_position_mirrored(const ExactPosition *sought);

/* The node at which the main line first reaches the position, or NO_NODE. */
NodeId exact_position_find(const ExactPosition *sought, const Game *game);

/* The same in the whole tree, where `next` is one of the moves from it, unless that is NO_MOVE. */
NodeId exact_position_find_in_tree(const ExactPosition *sought, const Game *game, Move next);

#endif
