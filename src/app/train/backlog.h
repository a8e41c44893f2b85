/* The newest games of a file that have had no review, and reviewing them in the background. */
#ifndef TABIYA_APP_TRAIN_BACKLOG_H
#define TABIYA_APP_TRAIN_BACKLOG_H

#include "app/app.h"
#include "app/train/debrief.h"
#include "review/review.h"

/* A few minutes' work. */
enum { BACKLOG_MOST_GAMES = 20 };

/* A zeroed Backlog is empty. */
typedef struct {
    Game *games; /* newest first */
    size_t count;
    size_t done;
    Review review; /* of the next one */
    bool is_started;
    Debrief debrief;
} Backlog;

/* Reads the end of the file, whose last `added` games are new, and checks their openings.
 * `*newest` is left alone if the file has no game that can be read. */
bool backlog_load(Backlog *backlog, const App *app, const char *path, size_t added, Game *newest,
                  Error *error);
void backlog_free(Backlog *backlog);

/* Call in each tick, until all are done. Each review is written into the file, which must be open.
 */
bool backlog_advance(Backlog *backlog, App *app, const char *path, Error *error);

/* Looks for another copy of the game, from the end of the file. */
bool backlog_find_game(Database *database, const Game *game, GameId *id);

#endif
