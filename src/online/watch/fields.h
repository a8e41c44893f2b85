/* The fields that TV, a game's stream and an exported game have in common. */
#ifndef TABIYA_ONLINE_WATCH_FIELDS_H
#define TABIYA_ONLINE_WATCH_FIELDS_H

#include "online/json.h"
#include "online/watch/coverage.h"

/* A game with no moves, and the tags that say where it is from. */
Game fields_new_game(const char *event, Slice id, const Position *start);

void fields_tag_player(Game *game, Color color, const Json *player);
void fields_tag_date(Game *game, const Json *description);

/* Ends the game, if `status` says that it is over. */
void fields_take_status(RelayedGame *live, const Json *json);

/* In seconds, for the position at the cursor. Either may be NULL. */
void fields_take_times(Coverage *coverage, const Json *white, const Json *black);

/* A FEN, with the last move and the times. It is ignored while the cursor is in no game. */
NewsVerdict fields_take_position(Coverage *coverage, const Json *json, Error *error);

#endif
