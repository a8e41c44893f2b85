/* Running a review in the background. */
#include "app/analyse/reviewing.h"

#include "app/analyse/summing_up.h"
#include "app/engines/engines.h"
#include "app/play/opponent.h"
#include "app/task.h"
#include "game/line.h"
#include "pgn/writer.h"
#include "review/notes.h"
#include "train/progress/exercises.h"

static void free_state(void *state)
{
    review_free(&((Reviewing *)state)->review);
}

Reviewing *app_reviewing(const App *app)
{
    static const StateType TYPE = {sizeof(Reviewing), free_state};
    return state_get(app->file->states, &TYPE);
}

static void stop(App *app)
{
    engines_close(app_engines(app), JOB_REVIEW);
    review_free(&app_reviewing(app)->review);
}

bool reviewing_start(App *app, SearchLimits limits, Error *error)
{
    stop(app);
    Engine *engine = engines_open(app, JOB_REVIEW, error);
    if (engine == NULL || !engines_check(app_engines(app), JOB_REVIEW, error)) {
        stop(app);
        return false;
    }
    *app_reviewing(app) =
        (Reviewing){.review = review_start(&app->file->document.game, engine, limits),
                    .game = app->file->document.id};
    return true;
}

bool reviewing_cancel(App *app)
{
    if (!reviewing_is_running(app_reviewing(app))) {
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

/* A script's review says and does to its game what it always has. */
static void schedule_mistakes(App *app)
{
    Color side = WHITE;
    size_t count = 0;
    Error error;
    if (!opponent_find_user(app, &side) || !sql_check(&error)) {
        return;
    }
    bool is_stored = exercises_store_mistakes(&app->file->document.game, side, &count, &error);
    if (app->front_end == FRONT_SCRIPT) {
        return;
    }
    if (!is_stored) {
        app_complain(app, &error);
    } else if (count > 0) {
        buffer_printf(&app->message, " `train due` asks %zu of yours.", count);
    }
}

static void finish(App *app)
{
    ReviewSummary summary = write_review(&app->file->document, &app_reviewing(app)->review);
    Buffer text = {0};
    review_describe(&summary, &text);
    app_say(app, MESSAGE_NEWS, "%s", buffer_text(&text));
    buffer_free(&text);
    schedule_mistakes(app);
    stop(app);

    Error ignored; /* the message has the totals in any case */
    if (app->front_end != FRONT_SCRIPT) {
        summing_up_show(app, &ignored);
    }
}

/* The screen has a bar, and a script wants none of it. */
static void tell_progress(App *app)
{
    int quarters = review_percent_done(&app_reviewing(app)->review) / 25;
    if (app->front_end == FRONT_PLAIN && quarters > app_reviewing(app)->quarters_told) {
        app_reviewing(app)->quarters_told = quarters;
        app_say(app, MESSAGE_NOTE, "Reviewing: %d%%.", quarters * 25);
    }
}

static bool advance(App *app, Review *review, Error *error)
{
    bool was_waiting = app_engines(app)->of[JOB_REVIEW] == NULL;
    Engine *engine = engines_open(app, JOB_REVIEW, error);
    if (engine != NULL && was_waiting) {
        review_resume(review, engine);
    }
    return engine != NULL && review_advance(review, engine, error);
}

static void tick(App *app, Milliseconds now UNUSED)
{
    Review *review = &app_reviewing(app)->review;
    Error error;
    if (!reviewing_is_running(app_reviewing(app))) {
        return;
    }

    if (app_reviewing(app)->game != app->file->document.id ||
        !review_fits(review, &app->file->document.game)) {
        stop(app);
        app_say(app, MESSAGE_NEWS, "The review is cancelled, since the game has changed.");
    } else if (!advance(app, review, &error)) {
        stop(app);
        app_complain(app, &error);
    } else if (review->left == 0) {
        finish(app);
    } else {
        tell_progress(app);
    }
}

/* The review waits until its file is shown again. */
static void leave_file(App *app)
{
    engines_close(app_engines(app), JOB_REVIEW);
}

const Task REVIEW_TASK = {.tick = tick, .interrupt = reviewing_cancel, .leave_file = leave_file};
