/* What a position is played out for, and whether that can still be had. The student is the side to
 * move at the game's start. */
#ifndef TABIYA_TRAIN_GOAL_H
#define TABIYA_TRAIN_GOAL_H

#include "game/embedded.h"

typedef enum { GOAL_NONE, GOAL_MATE, GOAL_WIN, GOAL_HOLD } GoalKind;

typedef struct {
    GoalKind kind;
    int moves; /* for GOAL_MATE */
} Goal;

typedef enum { GOAL_OPEN, GOAL_REACHED, GOAL_MISSED } GoalState;

/* The size of the searches whose scores goal_slips() and goal_is_lost() expect. */
enum { GOAL_SEARCH_NODES = 400000 };

/* GOAL_MATE if the EPD tag has `dm 3` or `bm #3`, and no moves in `bm`; otherwise GOAL_NONE. */
Goal goal_of(const Game *game);

/* Goes by the board and the line alone, after either side's move. */
GoalState goal_state(Goal goal, const Game *game, NodeId node);

/* Whether the student's move at `node` throws the goal away, given an engine's scores of the
 * positions before and after it. A move gets the benefit of any doubt. */
bool goal_slips(Goal goal, const Game *game, NodeId node, Evaluation before, Evaluation after);

/* Whether the goal has surely gone already. The student is to move after `node`. */
bool goal_is_lost(Goal goal, const Game *game, NodeId node, Evaluation score);

/* The move to play or hint after `node`, for either side: the engine's `suggested`, unless another
 * is known to be better. */
Move goal_known_move(Goal goal, const Game *game, NodeId node, Move suggested);

#endif
