/* tabiya fetch: games from Lichess, chess.com or any address. */
#include "online/fetch/fetch.h"
#include "base/calendar.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "app/all/features.h"
#include "app/online/connection.h"
#include "base/memory.h"
#include "base/plural.h"
#include "base/utf8.h"
#include "cli/batch/output.h"
#include "cli/subcommands/fetch_review.h"
#include "cli/subcommands/user.h"
#include "pgn/writer.h"
#include "term/signals.h"

static const char USAGE[] =
    "Usage: tabiya fetch SOURCE [OPTION...]\n"
    "Download games as PGN. SOURCE is lichess:NAME, chesscom:NAME, the address of a\n"
    "Lichess game, study or broadcast round, or that of any PGN file or archive.\n";

enum { FLAG_SINCE, FLAG_MAX, FLAG_OUTPUT, FLAG_INTO, FLAG_REVIEW };

static const Flag FLAGS[] = {
    [FLAG_SINCE] = {"since", '\0', "DATE", "Only games from this day on, such as 2024-03-01"},
    [FLAG_MAX] = {"max", '\0', "N", "Only a player's newest N; with --into, the next N"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "Write to FILE, once all has come"},
    [FLAG_INTO] = {"into", '\0', "FILE", "Add the games that FILE lacks"},
    [FLAG_REVIEW] = {"review", '\0', NULL, "Review the games, and schedule your mistakes"},
    {0},
};

typedef struct {
    App app;
    Source source;
    FetchRequest request;
    bool reviews;
    Output output;
    const char *into; /* or NULL */
    Collection collection;
    FetchReview reviewer;
    Progress progress;
} Fetcher;

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    Fetcher *fetcher = context;
    int most = 0;
    switch (index) {
    case FLAG_SINCE:
        return timestamp_parse(slice_of(argument), &fetcher->request.since) ||
               FAIL(error, "'%s' is not a date such as 2024-03-01", argument);
    case FLAG_MAX:
        if (!slice_to_int(slice_of(argument), 1, INT_MAX, &most)) {
            return FAIL(error, "'%s' is not a number from 1 up", argument);
        }
        fetcher->request.most = (size_t)most;
        return true;
    case FLAG_OUTPUT:
        fetcher->output.path = argument;
        return true;
    case FLAG_INTO:
        fetcher->into = argument;
        return (argument[0] != '\0' && strcmp(argument, "-") != 0) ||
               FAIL(error, "it takes the name of a file");
    default:
        fetcher->reviews = true;
        return true;
    }
}

static bool review(Fetcher *fetcher, Fetch *fetch, Error *error)
{
    Game *game = &fetch->parser.game;
    if (fetcher->reviewer.engine == NULL || fetch->parser.state != GAME_WHOLE ||
        game_node(game, ROOT_NODE)->child == NO_NODE) {
        return true;
    }
    if (!fetch_review_game(&fetcher->reviewer, game, &fetcher->progress, error)) {
        return false;
    }
    buffer_clear(&fetch->text);
    pgn_write(game, (Omissions){0}, &fetch->text);
    return true;
}

/* A stranger's comment must not command the terminal. */
static bool write_to_terminal(Fetcher *fetcher, Slice text, Error *error)
{
    Buffer safe = {0};
    while (text.length > 0) {
        utf8_add_printable(&safe, slice_trim(slice_take_until(&text, '\n')));
        buffer_add_char(&safe, '\n');
    }
    progress_hide(&fetcher->progress);
    bool is_written = output_write_game(&fetcher->output, buffer_slice(&safe), error);
    buffer_free(&safe);
    return is_written;
}

static bool write_game(Fetcher *fetcher, const Fetch *fetch, Error *error)
{
    Slice text = buffer_slice(&fetch->text);
    if (fetcher->into != NULL) {
        return collection_add(&fetcher->collection, fetch->key, text, error);
    }
    return fetcher->output.is_terminal ? write_to_terminal(fetcher, text, error)
                                       : output_write_game(&fetcher->output, text, error);
}

static void show_progress(Fetcher *fetcher, const Fetch *fetch)
{
    if (progress_is_due(&fetcher->progress)) {
        Buffer text = {0};
        fetch_describe_progress(fetch, &text);
        progress_update_text(&fetcher->progress, buffer_text(&text));
        buffer_free(&text);
    }
}

/* A pause that the server asks for is told of once, as it begins. */
static void wait_for_server(Fetcher *fetcher, bool *is_pausing)
{
    Buffer pause = {0};
    http_wait(fetcher->app.http);
    http_describe_wait(fetcher->app.http, &pause);
    if (pause.length > 0 && !*is_pausing) {
        progress_hide(&fetcher->progress);
        cli_complain("%s", buffer_text(&pause));
    }
    *is_pausing = pause.length > 0;
    buffer_free(&pause);
}

static bool take_games(Fetcher *fetcher, Fetch *fetch, Error *error)
{
    bool is_pausing = false;
    while (!fetcher->output.is_closed) {
        DownloadStep step = fetch_next(fetch, error);
        if (step == STEP_END || step == STEP_FAILED) {
            return step == STEP_END;
        }
        if (step == STEP_WAIT) {
            wait_for_server(fetcher, &is_pausing);
        }
        if (step == STEP_GAME &&
            !(review(fetcher, fetch, error) && write_game(fetcher, fetch, error))) {
            return false;
        }
        if (fetcher->into != NULL && !collection_write_if_due(&fetcher->collection, error)) {
            return false;
        }
        if (signals_ask_to_end()) {
            return FAIL(error, "interrupted");
        }
        show_progress(fetcher, fetch);
    }
    return true;
}

static Status run_fetch(Fetcher *fetcher)
{
    fetcher->request.source = &fetcher->source;
    fetcher->request.chesscom_user = fetcher->app.options.chesscom_name;
    fetcher->request.is_taken_slowly = fetcher->reviews;
    fetcher->progress = progress_start();
    Fetch *fetch = fetch_start(fetcher->app.http, fetcher->request);
    Error error;
    bool is_whole = take_games(fetcher, fetch, &error);
    progress_hide(&fetcher->progress);
    Status status = is_whole ? STATUS_DONE : cli_complain("%s", error.message);
    if (!fetch_check_games(fetch, &error)) {
        cli_complain("%s", error.message);
        status = worse_status(status, STATUS_BAD_INPUT);
    }
    fetch_free(fetch);
    return status;
}

static Status fetch_to_output(Fetcher *fetcher)
{
    Error error;
    if (!output_open(&fetcher->output, &error)) {
        return cli_complain("%s", error.message);
    }
    if (fetcher->source.kind == SOURCE_FILE) {
        output_set_inputs(&fetcher->output, (Operands){&fetcher->source.id, .count = 1});
        output_note_loss(&fetcher->output, LOSS_SOME_GAMES);
    }
    fetcher->request.takes_newest = true;
    Status status = run_fetch(fetcher);
    return output_close(&fetcher->output, status != STATUS_TROUBLE, &error)
               ? status
               : cli_complain("%s", error.message);
}

/* Signals are caught, so that the games that have come are written first. */
static Status fetch_into_file(Fetcher *fetcher)
{
    Collection *collection = &fetcher->collection;
    Error error;
    if (!collection_open(collection, fetcher->into, &fetcher->source, &error) ||
        !signals_watch_endings(&error)) {
        collection_free(collection);
        return cli_complain("%s", error.message);
    }
    if (collection->reached > 0 && fetcher->request.since > collection->reached + SECONDS_IN_DAY) {
        cli_complain("warning: the games between the file's last and that date are left out, "
                     "until an earlier --since asks for them");
    }
    fetcher->request.into = collection;
    Status status = run_fetch(fetcher);
    if (!collection_write(collection, &error)) {
        status = cli_complain("%s", error.message);
    }
    bool is_cut_short = status == STATUS_TROUBLE;
    if (is_cut_short ? collection->added > 0 : isatty(STDERR_FILENO)) {
        fprintf(stderr, "Added %zu game%s%s.\n", collection->added, plural(collection->added),
                is_cut_short ? "; the same command goes on from there" : "");
    }
    collection_free(collection);
    return status;
}

static Status fetch_source(Fetcher *fetcher)
{
    Error error;
    fetcher->reviewer.app = &fetcher->app;
    if ((fetcher->source.kind != SOURCE_FILE && app_http(&fetcher->app, &error) == NULL) ||
        (fetcher->reviews && !fetch_review_start(&fetcher->reviewer, &error))) {
        return cli_complain("%s", error.message);
    }
    Status status = fetcher->into != NULL ? fetch_into_file(fetcher) : fetch_to_output(fetcher);
    if (fetcher->reviews && (status != STATUS_TROUBLE || fetcher->reviewer.debrief.reviewed > 0)) {
        fetch_review_tell(&fetcher->reviewer);
    }
    return status;
}

/* So that the shell knows of it. */
static void end_as_signalled(void)
{
    int number = signals_ask_to_end() ? signals_take() : 0;
    if (number != 0) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

Status fetch_main(char **argv)
{
    Fetcher fetcher = {0};
    const FlagGroup group = {"Options", FLAGS, handle_flag, &fetcher};
    const Syntax syntax = {"fetch", USAGE, &group, 1};
    Operands operands;
    Status status;
    Error error;
    if (!cli_parse(&syntax, argv, &operands, &status)) {
        return status;
    }
    if (operands.count != 1) {
        return cli_bad_usage(&syntax, "name one source, such as lichess:NAME");
    }
    if (fetcher.into != NULL && fetcher.output.path != NULL) {
        return cli_bad_usage(&syntax, "-o and --into each say where the games go: choose one");
    }
    if (!source_parse(slice_of(operands.words[0]), &fetcher.source, &error)) {
        return cli_bad_usage(&syntax, error.message);
    }
    user_start(&fetcher.app);
    status = fetch_source(&fetcher);
    features_stop(&fetcher.app);
    source_free(&fetcher.source);
    end_as_signalled();
    return status;
}
