/* How good a move was, from the evaluations before and after it, by Lichess's formulas. */
#ifndef TABIYA_REVIEW_JUDGE_H
#define TABIYA_REVIEW_JUDGE_H

#include "game/embedded.h"

/* What the ordinary first position counts as, in centipawns. */
enum { OPENING_ADVANTAGE = 15 };

typedef enum { FAULT_NONE, FAULT_INACCURACY, FAULT_MISTAKE, FAULT_BLUNDER } Fault;

enum { FAULT_COUNT = FAULT_BLUNDER + 1 };

/* White's chances, from 0 to 100. `turn` tells who has lost when the evaluation is "#0". */
double judge_win_percent(Evaluation evaluation, Color turn);

Fault judge_move(Evaluation before, Evaluation after, Color mover);

/* "blunder" and so on; and the same in the plural, unless `count` is 1. */
const char *fault_name(Fault fault);
const char *fault_name_for(Fault fault, size_t count);

/* The glyph for a fault: $6, $2 or $4. */
Nag fault_nag(Fault fault);

/* A player's accuracy from 0 to 100, or -1 if they made no move. `chances` has White's win
 * percentage in each of the `plies` + 1 positions of the game. */
double judge_accuracy(const double *chances, size_t plies, Color first_mover, Color player);

#endif
