/* What `tabiya fetch --review` does with each game. */
#ifndef TABIYA_CLI_SUBCOMMANDS_FETCH_REVIEW_H
#define TABIYA_CLI_SUBCOMMANDS_FETCH_REVIEW_H

#include "app/app.h"
#include "app/train/debrief.h"
#include "cli/progress.h"
#include "uci/client.h"

/* Set `app`, zero the rest, and call fetch_review_start(). */
typedef struct {
    App *app;
    Engine *engine;
    Debrief debrief;
} FetchReview;

/* With the engine that tabiyarc names. */
bool fetch_review_start(FetchReview *reviewer, Error *error);

/* Annotates a game that has moves, and schedules what the user got wrong in it. */
bool fetch_review_game(FetchReview *reviewer, Game *game, Progress *progress, Error *error);

/* Says on standard error what was found. */
void fetch_review_tell(const FetchReview *reviewer);

#endif
