/* Choosing among the games of a download, and putting them in order. */
#include "online/fetch/fetch.h"

#include <stdlib.h>

#include "base/plural.h"
#include "game/tags.h"
#include "io/file_kind.h"
#include "pgn/writer.h"

static bool comes_newest_first(const FetchRequest *request)
{
    return request->takes_newest && request->most > 0 && source_is_player(request->source);
}

static Download *start_download(Http *http, const FetchRequest *request)
{
    Wanted wanted = {request->since, .newest = comes_newest_first(request) ? request->most : 0};
    if (request->into != NULL && request->since == 0) {
        wanted.reached = request->into->reached;
    }
    switch (request->source->kind) {
    case SOURCE_CHESSCOM_PLAYER:
        return download_from_chesscom(http, request->source, wanted, request->chesscom_user);
    case SOURCE_ADDRESS:
    case SOURCE_FILE:
        return download_file(http, request->source);
    default:
        return download_from_lichess(http, request->source, wanted);
    }
}

Fetch *fetch_start(Http *http, FetchRequest request)
{
    Fetch fetch = {.parser = parser_new((ParseOptions){0}),
                   .request = request,
                   .download = start_download(http, &request),
                   .held = spool_new()};
    return memory_clone(&fetch, sizeof fetch);
}

static void end_download(Fetch *fetch)
{
    if (fetch->download != NULL) {
        fetch->download->close(fetch->download);
        fetch->download = NULL;
    }
}

void fetch_free(Fetch *fetch)
{
    if (fetch != NULL) {
        end_download(fetch);
        parser_free(&fetch->parser);
        buffer_free(&fetch->text);
        spool_free(&fetch->held);
        free(fetch);
    }
}

/* A broadcast's running games may be looked at, but in a collection they would stay unfinished. */
static bool needs_result(const FetchRequest *request)
{
    return source_is_player(request->source) ||
           (request->source->kind == SOURCE_ROUND && request->into != NULL);
}

static bool is_wanted(const Fetch *fetch)
{
    const FetchRequest *request = &fetch->request;
    const Game *game = &fetch->parser.game;
    return !(needs_result(request) && identity_is_running(game)) &&
           (request->since == 0 || identity_time(game) >= request->since) &&
           (request->into == NULL || !collection_has(request->into, fetch->key));
}

/* A game of another variant is no fault of the server's. */
static void note_problem(Fetch *fetch)
{
    const Parser *parser = &fetch->parser;
    const Diagnostic *worst = diagnostics_worst(&parser->diagnostics);
    bool is_variant =
        parser->state == GAME_UNREADABLE && game_tag(&parser->game, "Variant") != NULL;
    if (parser->state != GAME_WHOLE && !is_variant && worst != NULL && fetch->bad_count++ == 0) {
        error_set(&fetch->first_problem, "%s", worst->message);
    }
}

/* The server's own text is kept, unless it would not stand as a game among others. */
static void keep_text(Fetch *fetch)
{
    const Parser *parser = &fetch->parser;
    Slice text = slice_trim(parser->source.text);
    slice_take_prefix(&text, "\uFEFF");
    buffer_clear(&fetch->text);
    if (parser->state == GAME_UNREADABLE ||
        (parser->raw.puzzle_layout == NULL && file_kind_starts_as_pgn(text))) {
        buffer_add_slice(&fetch->text, text);
        buffer_add(&fetch->text, "\n\n");
    } else {
        pgn_write(&parser->game, (Omissions){0}, &fetch->text);
    }
}

static DownloadStep take_game(Fetch *fetch, const RawGame *raw, Error *error)
{
    const FetchRequest *request = &fetch->request;
    fetch->bytes += raw->bytes.length;
    if (!download_check_size(fetch->bytes, error)) {
        return STEP_FAILED;
    }
    parser_read(&fetch->parser, raw);
    fetch->key = identity_key(&fetch->parser.game);
    if (request->source->kind == SOURCE_GAME && identity_is_running(&fetch->parser.game)) {
        error_set(error, "that game is still being played; `lichess watch %s` follows it",
                  request->source->id);
        return STEP_FAILED;
    }
    if (!is_wanted(fetch)) {
        return STEP_AGAIN;
    }
    fetch->count++;
    note_problem(fetch);
    keep_text(fetch);
    if (!comes_newest_first(request) && !request->is_taken_slowly) {
        return STEP_GAME;
    }
    bool is_held = spool_add(&fetch->held, buffer_slice(&fetch->text), 0, fetch->key, error);
    return is_held ? STEP_AGAIN : STEP_FAILED;
}

static DownloadStep download_game(Fetch *fetch, Error *error)
{
    if (fetch->request.most > 0 && fetch->count == fetch->request.most) {
        return STEP_END;
    }
    RawGame raw;
    DownloadStep step = fetch->download->next(fetch->download, &raw, error);
    return step == STEP_GAME ? take_game(fetch, &raw, error) : step;
}

static DownloadStep give_held_game(Fetch *fetch, Error *error)
{
    size_t index = fetch->held_given++;
    index = comes_newest_first(&fetch->request) ? fetch->held.count - 1 - index : index;
    if (!spool_read(&fetch->held, index, &fetch->text, error)) {
        return STEP_FAILED;
    }
    fetch->key = fetch->held.games[index].key;
    parser_read(&fetch->parser, &(RawGame){.bytes = buffer_slice(&fetch->text), .is_game = true});
    return STEP_GAME;
}

DownloadStep fetch_next(Fetch *fetch, Error *error)
{
    if (fetch->download != NULL) {
        DownloadStep step = download_game(fetch, &fetch->failure);
        if (step != STEP_END && step != STEP_FAILED) {
            return step;
        }
        fetch->has_failed = step == STEP_FAILED;
        end_download(fetch);
    }
    /* In a collection, the newest games alone would hide the gap before them. */
    bool leaves_gap =
        fetch->has_failed && comes_newest_first(&fetch->request) && fetch->request.into != NULL;
    if (fetch->held_given < fetch->held.count && !leaves_gap) {
        return give_held_game(fetch, error);
    }
    *error = fetch->failure;
    return fetch->has_failed ? STEP_FAILED : STEP_END;
}

void fetch_describe_progress(const Fetch *fetch, Buffer *out)
{
    const Transfer *transfer = fetch->download != NULL ? fetch->download->transfer : NULL;
    bool is_file = fetch->request.source->kind == SOURCE_ADDRESS;
    int percent = is_file && transfer != NULL ? transfer_percent(transfer) : -1;
    if (fetch->count == 0 && percent >= 0) {
        buffer_printf(out, "%d%%", percent);
    } else {
        buffer_printf(out, "%zu game%s", fetch->count, plural(fetch->count));
    }
}

bool fetch_check_games(const Fetch *fetch, Error *error)
{
    if (fetch->bad_count == 1) {
        return FAIL(error, "a game has an error, and is kept as it came: %s",
                    fetch->first_problem.message);
    }
    return fetch->bad_count == 0 ||
           FAIL(error, "%zu games have errors, and are kept as they came; the first: %s",
                fetch->bad_count, fetch->first_problem.message);
}
