/* The stream that is being watched, from its opening to its end. */
#include "app/lichess/watch.h"

#include "app/lichess/session.h"
#include "app/lichess/watch_file.h"
#include "app/online/connection.h"
#include "app/task.h"
#include "app/workspace.h"
#include "game/tags.h"
#include "online/feed.h"
#include "online/watch/messages.h"

/* A round that has not begun sends nothing, perhaps for days. */
enum { SCRIPT_PATIENCE_MS = 20 * SECOND };

typedef struct {
    bool is_running;
    bool has_file;
    bool has_told_of_trouble;
    Milliseconds connected_at; /* for the first time, or NEVER */
    Feed feed;
    Transfer *result_query; /* or NULL */
    Coverage coverage;
    WatchFile watched;
} Watching;

static void clear(void *state)
{
    Watching *watching = state;
    feed_close(&watching->feed);
    transfer_close(watching->result_query);
    coverage_free(&watching->coverage);
    watch_file_free(&watching->watched);
    memset(watching, 0, sizeof *watching);
}

static Watching *app_watching(const App *app)
{
    static const StateType TYPE = {sizeof(Watching), clear};
    return state_get(app->states, &TYPE);
}

/* It is looked for each time, since a pointer to it would outlive its closing. */
static OpenFile *watched_file(const App *app)
{
    for (size_t i = 0; i < app->file_count; i++) {
        if (app->files[i]->document.is_relayed) {
            return app->files[i];
        }
    }
    return NULL;
}

static void stop(App *app)
{
    OpenFile *file = watched_file(app);
    if (file != NULL) {
        file->document.is_relayed = false;
        watch_file_remove_clock(file);
    }
    clear(app_watching(app));
}

bool watching_start(App *app, Slice arguments, Error *error)
{
    WatchSource source;
    if (!watch_source_parse(slice_trim(arguments), &source, error)) {
        return false;
    }
    Http *http = app_http(app, error);
    if (http == NULL) {
        return false;
    }
    Error ignored;
    if (source.kind == WATCH_GAME) { /* it may be the user's own, and then fair play applies */
        lichess_session_refresh(app, false, &ignored);
    }
    stop(app);
    Watching *watching = app_watching(app);
    watching->is_running = true;
    watching->connected_at = NEVER;
    watching->coverage.source = source;
    watching->feed = feed_open(http, watch_source_request(&source));
    return true;
}

static bool is_users_name(const App *app, const char *player)
{
    return player != NULL && player[0] != '\0' &&
           (slice_is_ignoring_case(slice_of(player), app->options.name) ||
            slice_is_ignoring_case(slice_of(player), app->options.lichess_name));
}

/* Analysis of one's own game, while it runs, is cheating. */
static bool check_fair_play(const App *app, Coverage *coverage, Error *error)
{
    for (size_t number = coverage_first(coverage); number < coverage->count; number++) {
        const RelayedGame *live = coverage_game(coverage, number);
        if (!live->is_over && (is_users_name(app, game_tag(&live->game, "White")) ||
                               is_users_name(app, game_tag(&live->game, "Black")))) {
            return FAIL(error, "your own game cannot be watched while it runs: "
                               "`lichess join` plays it");
        }
    }
    return true;
}

/* Until there is a game to show, any trouble is the end of it. */
static bool read_feed(App *app, Watching *watching, Error *error)
{
    Coverage *coverage = &watching->coverage;
    Feed *feed = &watching->feed;
    Slice line;
    while (!coverage->is_finished && feed_take_line(feed, &line)) {
        NewsVerdict verdict = watch_take_line(coverage, line, error);
        if (verdict != NEWS_TAKEN && coverage->count == 0) {
            return false;
        }
        if (verdict == NEWS_BROKEN) {
            feed_restart(feed, error->message);
        }
        if (verdict == NEWS_SKIPPED || (verdict == NEWS_BROKEN && app->front_end == FRONT_SCREEN)) {
            app_complain(app, error);
        }
    }
    if (feed->state == FEED_RETRYING) {
        watch_start_over(coverage);
    }
    if (coverage->is_finished) {
        feed_close(feed);
    }
    bool is_lost = feed->state == FEED_REFUSED || (feed->failures > 0 && coverage->count == 0);
    return !is_lost || FAIL(error, "%s", feed->cause.message);
}

/* If the answer does not come, the game just has no result. */
static void ask_for_results(Watching *watching)
{
    Coverage *coverage = &watching->coverage;
    if (watching->result_query != NULL) {
        if (!transfer_is_over(watching->result_query)) {
            return;
        }
        watch_take_result(coverage, transfer_unread(watching->result_query));
        transfer_close(watching->result_query);
        watching->result_query = NULL;
    }
    for (size_t number = coverage_first(coverage); number < coverage->count; number++) {
        RelayedGame *live = coverage_game(coverage, number);
        if (live->wants_result) {
            live->wants_result = false;
            watching->result_query =
                http_start(watching->feed.http, watch_result_request(buffer_text(&live->key)));
            return;
        }
    }
}

/* The screen's status line tells of it, unless an old note is in the way. */
static void tell_of_trouble(App *app, Watching *watching)
{
    bool has_trouble = watching->feed.state == FEED_RETRYING;
    if (has_trouble == watching->has_told_of_trouble) {
        return;
    }
    watching->has_told_of_trouble = has_trouble;
    if (app->front_end != FRONT_SCREEN) {
        Buffer trouble = {0};
        feed_describe_trouble(&watching->feed, &trouble);
        app_say_first(app, MESSAGE_NEWS, has_trouble ? buffer_text(&trouble) : "Connected again.");
        buffer_free(&trouble);
    } else if (has_trouble && app->message_kind == MESSAGE_NOTE && app->file->document.is_relayed) {
        buffer_clear(&app->message);
    }
}

static bool is_ready_to_show(const App *app, const Watching *watching)
{
    return watching->coverage.count > 0 && !watch_is_catching_up(&watching->coverage) &&
           !watch_is_board_held(app);
}

static void open_file(App *app, Watching *watching)
{
    Buffer name = {0};
    watch_source_describe(&watching->coverage.source, &name);
    app_show_new_file(app, buffer_text(&name))->document.is_relayed = true;
    watching->has_file = true;
    app->flipped = false;
    app_set_focus(app, FOCUS_MOVES);
    if (app->message.length == 0 && !watching->coverage.is_finished) {
        app_say(app, MESSAGE_NOTE, "%s stops watching.",
                app->front_end == FRONT_SCREEN ? "Esc" : "Ctrl-C");
    }
    buffer_free(&name);
}

static bool is_busy(const App *app)
{
    const Watching *watching = app_watching(app);
    return watching->is_running && !watching->has_file && !watch_is_board_held(app);
}

static Milliseconds give_up_at(const App *app)
{
    Milliseconds connected_at = app_watching(app)->connected_at;
    bool is_awaited = app->front_end == FRONT_SCRIPT && is_busy(app) && connected_at != NEVER;
    return is_awaited ? connected_at + SCRIPT_PATIENCE_MS : NEVER;
}

static bool advance(App *app, Watching *watching, Milliseconds now, Error *error)
{
    if (!read_feed(app, watching, error) || !check_fair_play(app, &watching->coverage, error)) {
        return false;
    }
    if (watching->feed.state == FEED_LIVE) {
        watching->connected_at = earlier_of(watching->connected_at, now);
    }
    ask_for_results(watching);
    tell_of_trouble(app, watching);
    if (!watching->has_file && is_ready_to_show(app, watching)) {
        open_file(app, watching);
    }
    return now < give_up_at(app) || FAIL(error, "no game has come from Lichess");
}

static void tick(App *app, Milliseconds now)
{
    Watching *watching = app_watching(app);
    Error error;
    if (!watching->is_running) {
        return;
    }
    if (watching->has_file && watched_file(app) == NULL) {
        stop(app);
    } else if (!advance(app, watching, now, &error)) {
        stop(app);
        app_complain(app, &error);
    } else if (watching->has_file) {
        bool is_in_step =
            watch_file_update(app, watched_file(app), &watching->watched, &watching->coverage, now);
        if (is_in_step && watching->coverage.is_finished) {
            stop(app);
        }
    }
}

static Milliseconds deadline(const App *app)
{
    return earlier_of(feed_deadline(&app_watching(app)->feed), give_up_at(app));
}

static bool is_in_view(const App *app)
{
    const Watching *watching = app_watching(app);
    return watching->is_running && (!watching->has_file || app->file->document.is_relayed);
}

static void describe(const App *app, Buffer *out)
{
    const Watching *watching = app_watching(app);
    if (!is_in_view(app)) {
        return;
    }
    buffer_add_char(out, ' ');
    if (watching->feed.state == FEED_RETRYING) {
        feed_describe_trouble(&watching->feed, out);
    } else {
        buffer_add(out, watching->has_file ? "Watching." : "Waiting for Lichess.");
    }
}

static bool interrupt(App *app)
{
    if (!is_in_view(app) || app->mode != NULL) {
        return false;
    }
    stop(app);
    app_say(app, MESSAGE_NOTE, "No longer watching.");
    return true;
}

const Task WATCH_TASK = {.deadline = deadline,
                         .tick = tick,
                         .is_busy = is_busy,
                         .describe = describe,
                         .interrupt = interrupt};
