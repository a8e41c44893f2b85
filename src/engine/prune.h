/* Which moves the search may skip, or search less deeply, going only by how they look. */
#ifndef TABIYA_ENGINE_PRUNE_H
#define TABIYA_ENGINE_PRUNE_H

#include "engine/node.h"

/* Beyond it a better move is likely a mate, which margins cannot see. */
enum { DECISIVE_LEAD = 1000 };

/* With only pawns zugzwang is common, and so pruning is unsafe. */
static inline bool mover_has_pieces(const Position *position)
{
    return bitboard_has_several(position->by_color[position->turn] & ~position->by_type[PAWN]);
}

/* For quiescence: whether the capture falls short of alpha even if its victim comes for free. */
bool prune_is_hopeless_capture(const Node *node, Move move);

/* Late, futile and losing moves near the leaves are not searched at all. `move` is the one just
 * picked, and the picker may be told to skip the quiet moves that are left. */
bool prune_skips(const Search *search, const Node *node, Picker *picker, Move move);

/* The later and less promising a move, the more plies come off its first search. The move has
 * been played into the next frame. */
int prune_reduction(const Search *search, const Node *node, Move move);

#endif
