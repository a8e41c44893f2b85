/* Downloading as a task, and opening what arrives. */
#include "app/online/downloads.h"

#include <stdlib.h>

#include "app/online/connection.h"
#include "app/task.h"
#include "app/workspace.h"
#include "base/checksum.h"
#include "base/memory.h"
#include "base/plural.h"
#include "online/fetch/fetch.h"

typedef struct Job {
    struct Job *next;
    Source source;
    Placement placement;
    uint64_t revision; /* of the board, when it was asked for */
    Fetch *fetch;      /* NULL until its turn */
    DownloadStep step; /* the last */
    Error failure;
    Store games;
} Job;

typedef struct {
    Job *first;
} Queue;

static void drop_first(Queue *queue)
{
    Job *job = queue->first;
    queue->first = job->next;
    fetch_free(job->fetch);
    source_free(&job->source);
    store_free(&job->games);
    free(job);
}

static void drop_all(void *state)
{
    Queue *queue = state;
    while (queue->first != NULL) {
        drop_first(queue);
    }
}

static Queue *app_queue(const App *app)
{
    static const StateType TYPE = {sizeof(Queue), drop_all};
    return state_get(app->states, &TYPE);
}

bool downloads_add(App *app, Slice source, Placement placement, Error *error)
{
    Job job = {.placement = placement,
               .revision = downloads_board_revision(app),
               .step = STEP_AGAIN,
               .games = store_empty()};
    if (app_http(app, error) == NULL || !source_parse(source, &job.source, error)) {
        return false;
    }
    Job **end = &app_queue(app)->first;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = memory_clone(&job, sizeof job);
    if (app->front_end == FRONT_PLAIN) {
        app_say(app, MESSAGE_NOTE, "Fetching; Ctrl-C cancels.");
    }
    return true;
}

bool downloads_must_hold(const App *app)
{
    return app->front_end != FRONT_SCRIPT && (app->is_typing || app->menu.title != NULL);
}

uint64_t downloads_board_revision(const App *app)
{
    const Document *document = &app->file->document;
    return checksum_add(checksum_add(0, document->revision), document->database->revision);
}

bool downloads_may_take_board(const App *app, uint64_t revision)
{
    return app->mode == NULL && downloads_board_revision(app) == revision;
}

void downloads_place(App *app, OpenFile *file, Placement placement)
{
    if (placement == PLACE_INSTEAD || (placement == PLACE_IN_FRONT && app_is_untouched(app))) {
        app_replace_shown(app, file);
        return;
    }
    app_add_file(app, file);
    if (placement == PLACE_IN_FRONT) {
        app_present(app, file);
    }
}

void downloads_add_way_out(const App *app, const char *verb, Buffer *out)
{
    Key cancel = keymap_key(&app->keymap, "cancel");
    if (cancel != NO_KEY) {
        buffer_printf(out, "; %s %s", name_of_key(cancel).text, verb);
    }
}

/* In the working folder, and not that of another file. The caller frees it. */
static char *unused_name(const App *app, const Source *source)
{
    Buffer name = {0};
    source_add_file_stem(source, &name);
    size_t stem_length = name.length;
    buffer_add(&name, ".pgn");
    for (int copy = 2; file_stamp(name.data).exists || app_find_file(app, name.data) != NULL;
         copy++) {
        buffer_truncate(&name, stem_length);
        buffer_printf(&name, "-%d.pgn", copy);
    }
    return buffer_release(&name);
}

static OpenFile *file_of_games(const App *app, Job *job, Error *error)
{
    int descriptor = store_take_descriptor(&job->games, error);
    if (descriptor < 0) {
        return NULL;
    }
    char *name = unused_name(app, &job->source);
    Database *database = database_open_unsaved(descriptor, name, app_parse_options(app), error);
    free(name);
    return database != NULL ? app_file_for(app, database) : NULL;
}

/* A player's newest game, or the move that a game's address names. */
static void go_to_start(Document *document, const Source *source)
{
    if (source_is_player(source)) {
        size_t last = document_game_count(document) - 1;
        document_show(document, (Viewpoint){database_id_at(document->database, last), ROOT_NODE});
    }
    for (int ply = 0; ply < source->ply && document_node(document)->child != NO_NODE; ply++) {
        document_go_to(document, document_node(document)->child);
    }
}

static void face_named_side(App *app, OpenFile *file, const Source *source)
{
    if (source->has_side && file == app->file) {
        app->flipped = source->side == BLACK;
    } else if (source->has_side) {
        file->was_flipped = source->side == BLACK;
    }
}

static void tell_of_arrival(App *app, const Job *job, const OpenFile *file)
{
    size_t count = document_game_count(&file->document);
    Buffer news = {0};
    buffer_printf(&news, "Fetched %zu game%s; ", count, plural(count));
    if (file == app->file) {
        buffer_printf(&news, "`save` writes %s.", open_file_name(file));
    } else {
        buffer_printf(&news, "`file %zu` shows %s.", app_file_index(app, file) + 1,
                      open_file_name(file));
    }
    Error problem;
    if (fetch_check_games(job->fetch, &problem)) {
        app_say(app, MESSAGE_NOTE, "%s", buffer_text(&news));
    } else {
        app_complain(app, &problem);
        app_say_first(app, MESSAGE_ERROR, buffer_text(&news));
    }
    buffer_free(&news);
}

/* What came before a failure is opened too, but takes no other file's place. */
static bool open_games(App *app, Job *job, Error *error)
{
    bool has_failed = job->step == STEP_FAILED;
    if (job->games.size == 0) {
        return FAIL(error, "not fetched: %s",
                    has_failed ? job->failure.message : "there are no games there");
    }
    OpenFile *file = file_of_games(app, job, error);
    if (file == NULL) {
        return false;
    }
    Placement placement = job->placement;
    if (!downloads_may_take_board(app, job->revision)) {
        placement = PLACE_BEHIND;
    } else if (has_failed && placement == PLACE_INSTEAD) {
        placement = PLACE_IN_FRONT;
    }
    go_to_start(&file->document, &job->source);
    downloads_place(app, file, placement);
    face_named_side(app, file, &job->source);
    tell_of_arrival(app, job, file);
    return !has_failed || FAIL(error, "only %zu of the games came: %s",
                               document_game_count(&file->document), job->failure.message);
}

static void receive(App *app, Job *job)
{
    if (job->fetch == NULL) {
        FetchRequest request = {&job->source, .chesscom_user = app->options.chesscom_name};
        job->fetch = fetch_start(app->http, request);
    }
    Milliseconds stop_at = monotonic_now() + DOWNLOAD_SLICE_MS;
    do {
        job->step = fetch_next(job->fetch, &job->failure);
        if (job->step == STEP_GAME &&
            !store_append(&job->games, buffer_slice(&job->fetch->text), &job->failure)) {
            store_free(&job->games); /* it may end in half a game */
            job->step = STEP_FAILED;
        }
    } while (download_can_go_on(job->step) && monotonic_now() < stop_at);
}

static bool advance(App *app, Error *error)
{
    Job *job = app_queue(app)->first;
    if (!download_is_over(job->step)) {
        receive(app, job);
    }
    if (!download_is_over(job->step) || downloads_must_hold(app)) {
        return true;
    }
    bool is_open = open_games(app, job, error);
    drop_first(app_queue(app));
    return is_open;
}

static bool is_busy(const App *app)
{
    return app_queue(app)->first != NULL;
}

static Milliseconds deadline(const App *app)
{
    const Job *job = app_queue(app)->first;
    bool must_wait = job == NULL || job->step == STEP_WAIT ||
                     (download_is_over(job->step) && downloads_must_hold(app));
    return must_wait ? NEVER : 0;
}

bool downloads_wait(App *app, Error *error)
{
    while (is_busy(app)) {
        if (deadline(app) == NEVER) {
            http_wait(app->http);
        }
        if (!advance(app, error)) {
            return false;
        }
    }
    return true;
}

static void tick(App *app, Milliseconds now UNUSED)
{
    Error error;
    if (is_busy(app) && !advance(app, &error)) {
        app_complain(app, &error);
    }
}

static void describe(const App *app, Buffer *out)
{
    const Job *job = app_queue(app)->first;
    if (job != NULL && job->fetch != NULL) {
        buffer_add(out, " Fetching: ");
        fetch_describe_progress(job->fetch, out);
        downloads_add_way_out(app, "cancels", out);
        buffer_add_char(out, '.');
    }
}

static bool interrupt(App *app)
{
    if (!is_busy(app)) {
        return false;
    }
    drop_all(app_queue(app));
    app_say(app, MESSAGE_NOTE, "The download is cancelled.");
    return true;
}

const Task DOWNLOADS_TASK = {.deadline = deadline,
                             .tick = tick,
                             .is_busy = is_busy,
                             .describe = describe,
                             .interrupt = interrupt};
