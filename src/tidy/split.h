/* Makes a game of each line of a tree: the main line, then the variations in PGN's order.
 *
 *     Splitter splitter = splitter_start(game);
 *     while (splitter_next(&splitter)) { ... splitter.line ... }
 *     splitter_free(&splitter); */
#ifndef TABIYA_TIDY_SPLIT_H
#define TABIYA_TIDY_SPLIT_H

#include "game/walk.h"

typedef struct {
    Game line;    /* the caller may change it */
    size_t count; /* of lines so far */
    Walk walk;
} Splitter;

/* The game must not change until splitter_free(). */
Splitter splitter_start(const Game *game);
void splitter_free(Splitter *splitter);

/* False after the last line. */
bool splitter_next(Splitter *splitter);

#endif
