/* The `fetch` command: the user's new games from both sites, into one file, and on to review. */
#include <stdlib.h>

#include "app/command.h"
#include "app/engines/engines.h"
#include "app/online/connection.h"
#include "app/online/downloads.h"
#include "app/own_games.h"
#include "app/task.h"
#include "app/train/backlog.h"
#include "app/train/debrief.h"
#include "app/train/site_name.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "base/plural.h"
#include "io/path.h"
#include "online/fetch/fetch.h"

/* Lichess sends 20 games a second, and last night's must not wait behind years of them. */
enum { MOST_FIRST_GAMES = 1000 };

typedef enum { STAGE_IDLE, STAGE_FETCHING, STAGE_SHOWING, STAGE_REVIEWING } Stage;

typedef struct {
    Stage stage;
    char *path;
    uint64_t revision; /* of the board, when the command was given */
    Source sources[SITE_COUNT];
    size_t source_count;
    size_t sources_done;

    Fetch *fetch; /* NULL between sources; the collection is open only with it */
    Collection collection;
    bool is_waiting;
    size_t added;
    Buffer problems; /* a sentence for each, with a space in front */

    Backlog backlog;
} MyGames;

static void close_source(MyGames *mine)
{
    if (mine->fetch != NULL) {
        mine->added += mine->collection.added;
        fetch_free(mine->fetch);
        collection_free(&mine->collection);
        mine->fetch = NULL;
    }
}

/* What has come is kept, even when the program ends. */
static void clear(void *state)
{
    MyGames *mine = state;
    Error ignored; /* the next fetch asks for them again */
    if (mine->fetch != NULL) {
        collection_write(&mine->collection, &ignored);
    }
    close_source(mine);
    for (size_t i = 0; i < mine->source_count; i++) {
        source_free(&mine->sources[i]);
    }
    free(mine->path);
    buffer_free(&mine->problems);
    backlog_free(&mine->backlog);
    *mine = (MyGames){0};
}

static MyGames *app_my_games(const App *app)
{
    static const StateType TYPE = {sizeof(MyGames), clear};
    return state_get(app->states, &TYPE);
}

static void note_problem(MyGames *mine, const Error *error)
{
    buffer_printf(&mine->problems, " But %s.", error->message);
}

static bool open_source(App *app, MyGames *mine, Error *error)
{
    const Source *source = &mine->sources[mine->sources_done];
    if (!collection_open(&mine->collection, mine->path, source, error)) {
        collection_free(&mine->collection);
        return false;
    }
    FetchRequest request = {source, app->options.chesscom_name, &mine->collection,
                            .most = mine->collection.reached == 0 ? MOST_FIRST_GAMES : 0,
                            .takes_newest = true};
    mine->fetch = fetch_start(app->http, request);
    return true;
}

static DownloadStep receive(MyGames *mine, Error *error)
{
    Milliseconds stop_at = monotonic_now() + DOWNLOAD_SLICE_MS;
    Fetch *fetch = mine->fetch;
    DownloadStep step = STEP_AGAIN;
    while (download_can_go_on(step) && monotonic_now() < stop_at) {
        step = fetch_next(fetch, error);
        if (step == STEP_GAME &&
            !collection_add(&mine->collection, fetch->key, buffer_slice(&fetch->text), error)) {
            return STEP_FAILED;
        }
    }
    Error lesser; /* than the download's own failure */
    if (download_is_over(step)) {
        return collection_write(&mine->collection, step == STEP_FAILED ? &lesser : error)
                   ? step
                   : STEP_FAILED;
    }
    return collection_write_if_due(&mine->collection, error) ? step : STEP_FAILED;
}

/* Trouble with one site does not keep the other's games away. */
static void fetch_on(App *app, MyGames *mine)
{
    Error error;
    bool is_open = mine->fetch != NULL || open_source(app, mine, &error);
    DownloadStep step = is_open ? receive(mine, &error) : STEP_FAILED;
    mine->is_waiting = step == STEP_WAIT;
    if (!download_is_over(step)) {
        return;
    }
    if (step == STEP_FAILED || !fetch_check_games(mine->fetch, &error)) {
        note_problem(mine, &error);
    }
    close_source(mine);
    if (++mine->sources_done == mine->source_count) {
        mine->stage = STAGE_SHOWING;
    }
}

static bool is_stale(const OpenFile *file, const char *path)
{
    FileStamp present = file_stamp(path);
    return !file_stamps_equal(&file->document.database->stamp, &present);
}

static void go_to_game(Document *document, const Game *game)
{
    GameId id = 0;
    if (backlog_find_game(document->database, game, &id)) {
        document_show(document, (Viewpoint){id, ROOT_NODE});
    }
}

static bool show_file(App *app, const MyGames *mine, const Game *newest, Error *error)
{
    OpenFile *old = app_find_file(app, mine->path);
    bool may_show = downloads_may_take_board(app, mine->revision);
    if (old != NULL && !is_stale(old, mine->path)) {
        if (may_show) {
            app_switch(app, old);
            go_to_game(&old->document, newest);
            app_greet_game(app);
        }
        return true;
    }
    if (old != NULL) {
        bool is_at_hand = may_show || (old == app->file && app->mode == NULL);
        if (!is_at_hand || document_is_modified(&old->document)) {
            return FAIL(error, "%s is in use; close it, and `fetch` again", open_file_name(old));
        }
        app_switch(app, old);
    }
    OpenFile *file = app_read_file(app, mine->path, error);
    if (file != NULL) {
        go_to_game(&file->document, newest);
        Placement placement = may_show ? PLACE_IN_FRONT : PLACE_BEHIND;
        downloads_place(app, file, old != NULL ? PLACE_INSTEAD : placement);
    }
    return file != NULL;
}

static void tell(App *app, const MyGames *mine, const char *ending)
{
    const OpenFile *file = app_find_file(app, mine->path);
    app_say(app, mine->problems.length > 0 ? MESSAGE_ERROR : MESSAGE_NEWS, "%zu new game%s",
            mine->added, plural(mine->added));
    if (file != NULL && file != app->file) {
        buffer_printf(&app->message, " in file %zu", app_file_index(app, file) + 1);
    }
    buffer_printf(&app->message, ".%s%s", buffer_text(&mine->problems), ending);
}

static void finish(App *app, MyGames *mine)
{
    Buffer ending = {0};
    buffer_add_char(&ending, ' ');
    debrief_describe(&mine->backlog.debrief, app, &ending);
    tell(app, mine, buffer_text(&ending));
    buffer_free(&ending);
    engines_close(app_engines(app), JOB_BACKLOG);
    clear(mine);
}

static void show(App *app, MyGames *mine)
{
    Error error;
    Game newest = game_new();
    if (file_stamp(mine->path).exists &&
        !(backlog_load(&mine->backlog, app, mine->path, mine->added, &newest, &error) &&
          show_file(app, mine, &newest, &error))) {
        note_problem(mine, &error);
        mine->backlog.done = mine->backlog.count;
    }
    game_free(&newest);
    mine->stage = STAGE_REVIEWING;
    if (app->front_end != FRONT_SCRIPT) {
        tell(app, mine, app->front_end == FRONT_PLAIN ? " Reviewing; Ctrl-C stops." : "");
    }
}

static void review_on(App *app, MyGames *mine)
{
    Backlog *backlog = &mine->backlog;
    Error error;
    if (backlog->done < backlog->count && !backlog_advance(backlog, app, mine->path, &error)) {
        note_problem(mine, &error);
        backlog->done = backlog->count;
    }
    if (backlog->done == backlog->count) {
        finish(app, mine);
    }
}

static void tick(App *app, Milliseconds now UNUSED)
{
    MyGames *mine = app_my_games(app);
    if (mine->stage == STAGE_FETCHING) {
        fetch_on(app, mine);
    }
    if (mine->stage == STAGE_SHOWING && !downloads_must_hold(app)) {
        show(app, mine);
    }
    if (mine->stage == STAGE_REVIEWING) {
        review_on(app, mine);
    }
}

static Milliseconds deadline(const App *app)
{
    const MyGames *mine = app_my_games(app);
    switch (mine->stage) {
    case STAGE_FETCHING:
        return mine->is_waiting ? mine->collection.write_at : 0;
    case STAGE_SHOWING:
        return downloads_must_hold(app) ? NEVER : 0;
    case STAGE_REVIEWING:
        return mine->backlog.is_started ? NEVER : 0;
    default:
        return NEVER;
    }
}

static bool is_busy(const App *app)
{
    return app_my_games(app)->stage != STAGE_IDLE;
}

static void describe(const App *app, Buffer *out)
{
    const MyGames *mine = app_my_games(app);
    if (mine->fetch != NULL) {
        buffer_add(out, " Fetching: ");
        fetch_describe_progress(mine->fetch, out);
    } else if (mine->stage == STAGE_REVIEWING) {
        buffer_printf(out, " Reviewing %zu of %zu", mine->backlog.done + 1, mine->backlog.count);
    } else {
        return;
    }
    downloads_add_way_out(app, "stops", out);
    buffer_add_char(out, '.');
}

/* In a mode, the key is for leaving that. */
static bool interrupt(App *app)
{
    MyGames *mine = app_my_games(app);
    if (mine->stage == STAGE_IDLE || app->mode != NULL) {
        return false;
    }
    if (mine->stage == STAGE_REVIEWING) {
        finish(app, mine);
    } else {
        clear(mine);
    }
    app_say_first(app, MESSAGE_NEWS, "Stopped; `fetch` goes on.");
    return true;
}

const Task MY_GAMES_TASK = {.deadline = deadline,
                            .tick = tick,
                            .is_busy = is_busy,
                            .describe = describe,
                            .interrupt = interrupt};

static void add_source(MyGames *mine, SourceKind kind, const char *name)
{
    if (name[0] != '\0') {
        mine->sources[mine->source_count++] = (Source){.kind = kind, .id = string_clone(name)};
    }
}

static bool check_file(const App *app, const char *path, Error *error)
{
    if (path == NULL) {
        return FAIL(error, "there is no home folder to keep your games in");
    }
    const OpenFile *file = app_find_file(app, path);
    return file == NULL || !document_is_modified(&file->document) ||
           FAIL(error, "%s has unsaved changes: save them first", open_file_name(file));
}

static bool start(App *app, Error *error)
{
    MyGames *mine = app_my_games(app);
    if (!options_has_site_name(&app->options)) {
        return site_name_ask(app, error);
    }
    if (is_busy(app)) {
        return FAIL(error, "your games are being fetched or reviewed already");
    }
    char *path = own_games_path();
    if (!check_file(app, path, error) || app_http(app, error) == NULL) {
        free(path);
        return false;
    }
    path_create_folders(path);
    *mine = (MyGames){STAGE_FETCHING, path, .revision = downloads_board_revision(app)};
    add_source(mine, SOURCE_LICHESS_PLAYER, app->options.lichess_name);
    add_source(mine, SOURCE_CHESSCOM_PLAYER, app->options.chesscom_name);
    if (app->front_end == FRONT_PLAIN) {
        app_say(app, MESSAGE_NOTE, "Fetching; Ctrl-C stops.");
    }
    return true;
}

static bool run_fetch(App *app, Slice arguments, Error *error)
{
    switch (site_name_read_answer(app, arguments)) {
    case SITE_NAME_ASKED:
        return true;
    case SITE_NAME_GIVEN:
        return command_call(app, "keep", arguments, error) && start(app, error);
    case SITE_NAME_ABSENT:
        break;
    }
    return arguments.length > 0 ? downloads_add(app, arguments, PLACE_IN_FRONT, error)
                                : start(app, error);
}

/* clang-format off */
const Command MY_GAMES_COMMANDS[] = {
    {"fetch", "[SOURCE]", "", GROUP_FILES, 0, run_fetch,
     "Download and review your new games, or a source"},
    {0},
};
/* clang-format on */
