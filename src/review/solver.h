/* Which side a puzzle is set for. */
#ifndef TABIYA_REVIEW_SOLVER_H
#define TABIYA_REVIEW_SOLVER_H

#include "game/game.h"

/* The side to move, unless the puzzle opens with the loser's move. */
Color solver_of(const Game *game);

#endif
