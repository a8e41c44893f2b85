/* Remembers games, to tell when one comes again: the same players, start and main line, unread
 * moves included. Games with no moves must share their tags and comment too. */
#ifndef TABIYA_QUERY_UNIQUE_H
#define TABIYA_QUERY_UNIQUE_H

#include "base/intern.h"
#include "game/game.h"

/* A zeroed set is empty and ready. */
typedef struct {
    StringTable fingerprints;
} UniqueSet;

/* Adds the game, and returns whether it is the first of its kind. */
bool unique_add(UniqueSet *set, const Game *game);
void unique_free(UniqueSet *set);

#endif
