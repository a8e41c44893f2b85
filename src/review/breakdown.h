/* Where a game was won and lost, from its own scores, glyphs and clocks. No engine is needed. */
#ifndef TABIYA_REVIEW_BREAKDOWN_H
#define TABIYA_REVIEW_BREAKDOWN_H

#include "review/phase.h"
#include "review/summary.h"

/* A move of the main line. */
typedef struct {
    NodeId node;
    Color mover;
    GamePhase phase; /* of the position that it was played in */
    Fault fault;
    bool is_in_time_trouble; /* by the clock after it */
} JudgedMove;

typedef struct {
    JudgedMove *moves;
    size_t plies;
    double *chances; /* White's, before each move and after the last */

    ReviewSummary whole;
    ReviewSummary phases[GAME_PHASE_COUNT];
    const JudgedMove *turning_point; /* the fault that gave away most for good; or NULL */
    bool has_clocks;
} Breakdown;

/* False, with nothing to free, unless most of the moves have a score. */
bool breakdown_make(const Game *game, Breakdown *breakdown);
void breakdown_free(Breakdown *breakdown);

/* Whether it is a mistake or a blunder, and made in time trouble. */
static inline bool judged_move_is_rushed(const JudgedMove *judged)
{
    return judged->is_in_time_trouble && judged->fault >= FAULT_MISTAKE;
}

#endif
