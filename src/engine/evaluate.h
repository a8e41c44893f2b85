/* The static evaluation: a sum of named terms, blended between middlegame and endgame. */
#ifndef TABIYA_ENGINE_EVALUATE_H
#define TABIYA_ENGINE_EVALUATE_H

#include "chess/position.h"
#include "engine/weights.h"

enum { FULL_PHASE = 24, FULL_SCALE = 128 };

/* In centipawns, for the side to move. */
int evaluate(const Position *position);

/* What the tuner needs. For White, the evaluation is the sum of each weight times its count, with
 * `phase` / FULL_PHASE of the middlegame value and the rest of the endgame value; the latter is
 * cut to `scale` / FULL_SCALE, by the scale of the side that it favours. */
typedef struct {
    int counts[WEIGHT_COUNT];
    int phase;
    int scale[COLOR_COUNT];
} Trace;

/* False for an ending that has a rule of its own, and no weights. */
bool evaluate_trace(const Position *position, Trace *trace);

#endif
