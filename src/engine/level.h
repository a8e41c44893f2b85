/* Playing below full strength, the way people do: looking less far, following habit, misjudging
 * the moves that they compare, and now and then not asking what the reply will be. */
#ifndef TABIYA_ENGINE_LEVEL_H
#define TABIYA_ENGINE_LEVEL_H

#include "base/random.h"
#include "engine/think.h"

enum { WEAKEST_LEVEL = 1, STRONGEST_LEVEL = 10 };

typedef struct {
    int level;
    bool varies_openings; /* the first few moves are chosen among the good ones */
    Random random;
    Position previous; /* after its last move. UCI need not say what the reply was; this shows it */
} Personality;

/* Narrows the limits of a search of `position` to suit. */
void level_limit(const Personality *personality, const Position *position, ThinkLimits *limits);

/* Picks the move to play. The result has at least one candidate. */
const Candidate *level_choose(Personality *personality, const Position *position,
                              const ThinkResult *result);

#endif
