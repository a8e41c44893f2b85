/* Folds games into trees, one for each starting position. Moves keep the order in which they were
 * first met; comments and glyphs are joined without repeats; the tags that all share are kept. */
#ifndef TABIYA_GAME_MERGE_H
#define TABIYA_GAME_MERGE_H

#include "game/game.h"

/* A zeroed Merger is empty and ready. */
typedef struct {
    Game *trees;
    size_t count;
    size_t capacity;
} Merger;

void merger_add(Merger *merger, const Game *game);
void merger_free(Merger *merger);

#endif
