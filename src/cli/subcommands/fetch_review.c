/* Reviewing a fetched game, and waiting for the engine meanwhile. */
#include "cli/subcommands/fetch_review.h"

#include <stdio.h>

#include "app/engines/engines.h"
#include "cli/cli.h"
#include "review/notes.h"
#include "term/signals.h"

bool fetch_review_start(FetchReview *reviewer, Error *error)
{
    reviewer->engine = engines_open(reviewer->app, JOB_REVIEW, error);
    return reviewer->engine != NULL;
}

bool fetch_review_game(FetchReview *reviewer, Game *game, Progress *progress, Error *error)
{
    SearchLimits limits = {.nodes = reviewer->app->options.nodes};
    Review review = review_start(game, reviewer->engine, limits);
    bool is_well = true;
    while (is_well && review.left > 0) {
        engine_wait(reviewer->engine);
        is_well = signals_ask_to_end() ? FAIL(error, "interrupted")
                                       : review_advance(&review, reviewer->engine, error);
        progress_update_game(progress, reviewer->debrief.reviewed + 1,
                             review_percent_done(&review));
    }
    progress_hide(progress);
    Error warning;
    while (engine_take_warning(reviewer->engine, &warning)) {
        cli_complain("warning: %s", warning.message);
    }
    if (is_well) {
        review_annotate(&review, game);
        debrief_check_openings(&reviewer->debrief, reviewer->app, game, 1);
        debrief_note_review(&reviewer->debrief, reviewer->app, game);
    }
    review_free(&review);
    return is_well;
}

void fetch_review_tell(const FetchReview *reviewer)
{
    Buffer text = {0};
    debrief_describe(&reviewer->debrief, reviewer->app, &text);
    if (!options_has_site_name(&reviewer->app->options)) {
        buffer_add(&text, " To be known in your games, set lichess-name or chesscom-name.");
    }
    fprintf(stderr, "%s\n", buffer_text(&text));
    buffer_free(&text);
}
