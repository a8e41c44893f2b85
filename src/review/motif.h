/* How a line wins: by mate, or by a fork, a pin and so on. A pattern is said to win only if the
 * line goes on to win material by it. */
#ifndef TABIYA_REVIEW_MOTIF_H
#define TABIYA_REVIEW_MOTIF_H

#include "chess/san.h"
#include "review/material.h"

typedef enum {
    MOTIF_NONE, /* the line proves nothing */
    MOTIF_MATE_IN_ONE,
    MOTIF_MATE,
    MOTIF_BARE_FORK, /* these two are on the board, and no gain is claimed for them */
    MOTIF_BARE_MATE_THREAT,
    MOTIF_HANGING_PIECE,
    MOTIF_FORK,
    MOTIF_PIN,     /* the move pins a piece */
    MOTIF_OLD_PIN, /* it makes use of one that is pinned already */
    MOTIF_SKEWER,
    MOTIF_DISCOVERED_ATTACK,
    MOTIF_DISCOVERED_CHECK,
    MOTIF_TRAPPED_PIECE,
    MOTIF_MATE_THREAT, /* which costs material to meet */
    MOTIF_PROMOTION,
    MOTIF_MATERIAL, /* in some other way */
} Motif;

enum { MOTIF_COUNT = MOTIF_MATERIAL + 1 };

typedef struct {
    Motif motif;
    Position position; /* where the line starts */
    EngineLine line;   /* as far as the move that makes the point; whole for MOTIF_NONE */
    Gain gain;
    int mate_in;
    MoveText threat; /* the mate that is threatened */

    /* The piece that hangs, is pinned or comes under attack; or the greater one of two. */
    PieceType target;
    Square square;
    PieceType other; /* the lesser one of a fork, or the one behind */
} Tactic;

/* What the side to move in `position` achieves by `line`. Material is counted from `base`, which
 * is that position or an earlier one. */
Tactic motif_find(const Position *base, const Position *position, const EngineLine *line);

/* For a line that proves no gain: a bare motif, if the board shows one after its first move. */
Tactic motif_of_first_move(const Position *position, const EngineLine *line);

static inline bool motif_is_mate(Motif motif)
{
    return motif == MOTIF_MATE_IN_ONE || motif == MOTIF_MATE;
}

#endif
