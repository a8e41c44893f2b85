/* Playing below full strength, the way people do: looking less far, misjudging the moves that
 * they compare, and now and then not asking what the reply will be. */
#ifndef TABIYA_ENGINE_LEVEL_H
#define TABIYA_ENGINE_LEVEL_H

#include "base/random.h"
#include "engine/think.h"

enum { WEAKEST_LEVEL = 1, STRONGEST_LEVEL = 10 };

typedef struct {
    int level;
    bool varies_openings; /* the first few moves are chosen among the good ones */
    Random random;
} Temperament;

/* Narrows the limits of a search of `position` to suit. */
void level_limit(const Temperament *temperament, const Position *position, ThinkLimits *limits);

/* Picks the move to play. The thought has at least one candidate. */
const Candidate *level_choose(Temperament *temperament, const Position *position,
                              const Thought *thought);

#endif
