/* A player is in time trouble with less than a tenth of the time that they started with, and
 * always in their last ten seconds. */
#ifndef TABIYA_REVIEW_TIME_TROUBLE_H
#define TABIYA_REVIEW_TIME_TROUBLE_H

#include "game/clock.h"

/* False if none of the player's moves has a %clk, or the game is by correspondence. */
bool time_trouble_find_limit(const Game *game, Color player, Milliseconds *limit);

/* Whether the move left its player less than that. */
bool time_trouble_follows(const Game *game, NodeId node, Milliseconds limit);

/* Whether any of the player's moves of the main line did. */
bool time_trouble_was_reached(const Game *game, Color player, Milliseconds limit);

#endif
