/* Search scores: centipawns for the side to move, with mates beyond any of those. */
#ifndef TABIYA_ENGINE_SCORE_H
#define TABIYA_ENGINE_SCORE_H

#include <stdbool.h>

enum {
    MOST_PLIES = 128,
    SCORE_MATE = 32000, /* less the plies that it takes */
    SCORE_NEAR_MATE = SCORE_MATE - 2 * MOST_PLIES,
    SCORE_INFINITE = SCORE_MATE + 1,
};

static inline bool score_is_mate(int score)
{
    return score >= SCORE_NEAR_MATE || score <= -SCORE_NEAR_MATE;
}

#endif
