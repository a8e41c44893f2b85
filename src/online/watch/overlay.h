/* Bringing the user's copy of a watched game up to date, with their notes and variations kept. */
#ifndef TABIYA_ONLINE_WATCH_OVERLAY_H
#define TABIYA_ONLINE_WATCH_OVERLAY_H

#include "game/game.h"

/* Makes the main line of `copy` that of `latest`, and gives it the times, scores, result and new
 * tags. Moves of `previous` that the server has withdrawn go, unless they have notes or variations.
 * All three have the same start. Nodes keep their ids, and a second call changes nothing. */
void overlay_apply(Game *copy, const Game *previous, const Game *latest);

/* The node of `copy` that is furthest along the main line of `game`. */
NodeId overlay_find_end(const Game *copy, const Game *game);

#endif
