/* How fast a game was played. */
#ifndef TABIYA_REPORT_SPEED_H
#define TABIYA_REPORT_SPEED_H

#include "game/game.h"

typedef enum {
    SPEED_BULLET,
    SPEED_BLITZ,
    SPEED_RAPID,
    SPEED_CLASSICAL,
    SPEED_CORRESPONDENCE,
    SPEED_UNKNOWN,
} Speed;

enum { SPEED_COUNT = SPEED_UNKNOWN + 1 };

/* By its TimeControl tag, or else by a word in the name of its event. */
Speed speed_of(const Game *game);

/* "bullet" and so on. */
const char *speed_name(Speed speed);

#endif
