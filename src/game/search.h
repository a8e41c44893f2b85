/* Finding text among a game's moves and comments. */
#ifndef TABIYA_GAME_SEARCH_H
#define TABIYA_GAME_SEARCH_H

#include "chess/names.h"
#include "game/game.h"

typedef struct {
    NodeId *nodes; /* in the order that PGN writes them. The caller frees it */
    size_t count;
    size_t capacity;
    size_t before; /* how many of them come before the node that the search began from */
} Matches;

/* The nodes that have `text` in a comment's prose, or in the move with its number and glyphs, as
 * in "14. Nxe5??". Case and accents do not matter. */
Matches search_game(const Game *game, NodeId from, Slice text, Language language);

#endif
