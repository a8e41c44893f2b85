/* An exact search for short mates. Unlike an engine it prunes nothing, so it can also prove that
 * there is none. Each call gives up within about a tenth of a second. */
#ifndef TABIYA_TRAIN_MATE_SEARCH_H
#define TABIYA_TRAIN_MATE_SEARCH_H

#include "chess/position.h"
#include "train/proof.h"

/* Whether `attacker` mates in at most `moves` more moves of its own. Either side may be to move. */
Proof mate_search(const Position *position, Color attacker, int moves);

/* A move that mates in at most `moves`: `suggested`, unless only another is found to. */
Move mate_search_attack(const Position *position, int moves, Move suggested);

/* The defence that lasts longest against `moves` more moves: `suggested`, unless another is found
 * to last longer. */
Move mate_search_defence(const Position *position, int moves, Move suggested);

#endif
