/* A game's tags and its end, from Lichess's messages. */
#ifndef TABIYA_ONLINE_PLAY_RECORD_H
#define TABIYA_ONLINE_PLAY_RECORD_H

#include "game/game.h"
#include "online/play/words.h"

/* A game without moves, from a gameFull. The caller frees it, even after a failure. */
bool record_begin(const Json *full, LichessId id, Game *game, Error *error);

/* Whether a gameState is that of a game that is over. If so, sets its result and its Termination,
 * and `*outcome` to a sentence. */
bool record_end(const Json *state, Game *game, Label *outcome);

#endif
