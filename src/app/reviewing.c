/* Running a review in the background. */
#include "app/reviewing.h"

#include "app/app.h"
#include "game/line.h"
#include "pgn/writer.h"
#include "review/notes.h"

static void stop(App *app)
{
    engines_close(&app->engines, JOB_REVIEW);
    review_free(&app->reviewing.review);
}

bool reviewing_start(App *app, SearchLimits limits, Error *error)
{
    stop(app);
    Engine *engine = engines_open(app, JOB_REVIEW, error);
    if (engine == NULL || !engines_check(&app->engines, JOB_REVIEW, error)) {
        stop(app);
        return false;
    }
    app->reviewing = (Reviewing){.review = review_start(&app->document.game, engine, limits),
                                 .game = app->document.id};
    return true;
}

bool reviewing_cancel(App *app)
{
    if (!reviewing_is_running(&app->reviewing)) {
        return false;
    }
    stop(app);
    app_say(app, MESSAGE_NOTE, "The review is cancelled.");
    return true;
}

static bool read_the_same(const Game *a, const Game *b)
{
    Buffer first = {0};
    Buffer second = {0};
    pgn_write(a, (Omissions){0}, &first);
    pgn_write(b, (Omissions){0}, &second);
    bool are_same = slice_same(buffer_slice(&first), buffer_slice(&second));
    buffer_free(&first);
    buffer_free(&second);
    return are_same;
}

static bool is_in_tree(const Game *game, NodeId wanted)
{
    NodeId node = ROOT_NODE;
    while (node != NO_NODE && node != wanted) {
        node = line_next_in_tree(game, node);
    }
    return node == wanted;
}

/* A review that finds nothing new is no edit. */
static ReviewSummary write_review(Document *document, const Review *review)
{
    Game reviewed = game_clone(&document->game);
    ReviewSummary summary = review_annotate(review, &reviewed);
    if (!read_the_same(&reviewed, &document->game)) {
        review_annotate(review, document_edit(document));

        /* The board may be in a line of the earlier review, which has just gone. */
        while (!is_in_tree(&document->game, document->node)) {
            document_go_to(document, document_node(document)->parent);
        }
        document_commit(document, false);
    }
    game_free(&reviewed);
    return summary;
}

static void finish(App *app)
{
    ReviewSummary summary = write_review(&app->document, &app->reviewing.review);
    Buffer text = {0};
    review_describe(&summary, &text);
    app_say(app, MESSAGE_NEWS, "%s", buffer_text(&text));
    buffer_free(&text);
    stop(app);
}

/* The screen has a bar, and a script wants none of it. */
static void tell_progress(App *app)
{
    int quarters = review_percent_done(&app->reviewing.review) / 25;
    if (app->front_end == FRONT_PLAIN && quarters > app->reviewing.quarters_told) {
        app->reviewing.quarters_told = quarters;
        app_say(app, MESSAGE_NOTE, "Reviewing: %d%%.", quarters * 25);
    }
}

void reviewing_tick(App *app)
{
    Review *review = &app->reviewing.review;
    Error error;
    if (!reviewing_is_running(&app->reviewing)) {
        return;
    }

    if (app->reviewing.game != app->document.id || !review_fits(review, &app->document.game)) {
        stop(app);
        app_say(app, MESSAGE_NEWS, "The review is cancelled, since the game has changed.");
    } else if (!review_advance(review, app->engines.of[JOB_REVIEW], &error)) {
        stop(app);
        app_complain(app, &error);
    } else if (review->left == 0) {
        finish(app);
    } else {
        tell_progress(app);
    }
}
