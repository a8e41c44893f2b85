/* The opening, the middlegame and the ending. */
#ifndef TABIYA_REVIEW_PHASE_H
#define TABIYA_REVIEW_PHASE_H

#include "chess/position.h"

typedef enum { PHASE_OPENING, PHASE_MIDDLEGAME, PHASE_ENDING } GamePhase;

enum { GAME_PHASE_COUNT = PHASE_ENDING + 1 };

/* The phase of a game that has come to `position` from the phase `before`. It never goes back, so
 * a promotion does not reopen the middlegame. */
GamePhase phase_reached(const Position *position, GamePhase before);

/* "Opening" and so on. */
const char *phase_title(GamePhase phase);

#endif
