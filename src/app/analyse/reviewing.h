/* A review of the game on the board. It runs while the user goes on, and is written into the game
 * as one edit when it is complete. */
#ifndef TABIYA_APP_ANALYSE_REVIEWING_H
#define TABIYA_APP_ANALYSE_REVIEWING_H

#include "app/app.h"
#include "document/document.h"
#include "review/review.h"

/* A zeroed Reviewing is idle. */
typedef struct {
    Review review;
    GameId game;
    int quarters_told; /* plain mode's progress */
} Reviewing;

/* That of the file that is shown. */
Reviewing *app_reviewing(const App *app);

static inline bool reviewing_is_running(const Reviewing *reviewing)
{
    return reviewing->review.left > 0;
}

/* In place of any other. The game must have moves. */
bool reviewing_start(App *app, SearchLimits limits, Error *error);

/* Drops the review and says so; false if there is none. */
bool reviewing_cancel(App *app);

#endif
