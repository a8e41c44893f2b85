/* The UCI client. Each `go` yields exactly one `bestmove`, even after `stop`, and that is the only
 * barrier between searches: a new one is not sent until the old one's has come. */
#include "uci/client.h"

#include <poll.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "chess/movegen.h"
#include "game/line.h"
#include "uci/engine_tables.h"
#include "uci/fallback_book.h"
#include "uci/invocation.h"
#include "uci/process.h"
#include "uci/settings.h"

enum {
    UCIOK_SECONDS = 10,
    LOADING_MINUTES = 10, /* a neural network may have to be compiled for the graphics card */
    UNNOTICED_MS = 1000,  /* of loading */
    STOP_SECONDS = 3,
    OVERTIME_MS = 2000,   /* past its time, before it is told to stop */
    NODES_GRACE_MS = 100, /* the same past its nodes, a limit that some engines ignore */
    SILENCE_SECONDS = 30, /* the least that a search without a time limit may be silent for */
    SILENCE_FACTOR = 4,   /* or this many times as long as it has run, since depths get slower */
    MOST_BYTES_A_SECOND = 4 * 1024 * 1024,
    LONGEST_LINE = 256 * 1024,
    LONGEST_QUOTE = 40,
};

typedef enum {
    AWAITING_UCIOK,
    AWAITING_READYOK,
    IDLE,
    THINKING,
    HURRIED,   /* told to stop, and its move is still wanted */
    CANCELLED, /* told to stop, and its move is not */
    FAILED,
} EngineState;

struct Engine {
    Buffer command;
    Process process;
    EngineState state;
    Milliseconds deadline;
    Milliseconds notice_at; /* when getting ready starts to count as loading, or NEVER */
    bool is_loading;
    Buffer name;
    Error failure;

    Settings settings;
    size_t lines;
    bool chess960;
    FallbackBook book;
    EngineTables tables;
    bool has_searched; /* since it was last told of a new game */
    bool is_new_game_unsent;

    Buffer search; /* its commands */
    bool is_search_unsent;
    SearchLimits limits;
    Square passed; /* by a pawn, for the book's key */
    Milliseconds search_started;
    bool is_past_nodes;
    bool owes_move;
    SearchReport report;

    Milliseconds second_started;
    size_t bytes_this_second;
};

bool engine_is_ready(const Engine *engine)
{
    return engine->state != AWAITING_UCIOK && engine->state != AWAITING_READYOK;
}

/* `allowance` is how long the state may last, or NEVER. */
static void enter(Engine *engine, EngineState state, Milliseconds allowance)
{
    Milliseconds now = monotonic_now();
    bool was_ready = engine_is_ready(engine);
    engine->state = state;
    engine->deadline = allowance != NEVER ? now + allowance : NEVER;
    if (engine_is_ready(engine)) {
        engine->notice_at = NEVER;
        engine->is_loading = false;
    } else if (was_ready) {
        engine->notice_at = now + UNNOTICED_MS;
    }
}

PRINTF_LIKE(2, 3) static void fail(Engine *engine, const char *format, ...)
{
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);

    error_set(&engine->failure, "the engine %s %s", engine_name(engine), buffer_text(&cause));
    buffer_free(&cause);
    enter(engine, FAILED, NEVER);
    process_end(&engine->process, NULL);
}

/* False if the program cannot be run, or is gone at once. */
static bool start_again(Engine *engine)
{
    engine->is_search_unsent |= engine->state == THINKING || engine->state == HURRIED;
    engine->is_new_game_unsent = true;
    settings_start_again(&engine->settings);
    enter(engine, AWAITING_UCIOK, (Milliseconds)UCIOK_SECONDS * SECOND);
    Error ignored;
    return process_start(&engine->process, buffer_text(&engine->command), &ignored) &&
           process_send(&engine->process, slice_of("uci\n"));
}

static void handle_exit(Engine *engine)
{
    Error exit_reason;
    process_end(&engine->process, &exit_reason);
    if (!engine_tables_withdraw(&engine->tables, &engine->settings, engine_name(engine)) ||
        !start_again(engine)) {
        fail(engine, "%s", exit_reason.message);
    }
}

/* Sends `text`, and then expects an answer within `allowance`. */
static void send_and_await(Engine *engine, const char *text, EngineState state,
                           Milliseconds allowance)
{
    enter(engine, state, allowance);
    if (!process_send(&engine->process, slice_of(text))) {
        handle_exit(engine);
    }
}

Engine *engine_start(const char *command, const char *options, Error *error)
{
    if (!settings_check_list(options, error)) {
        return NULL;
    }
    Engine *engine = memory_new(1, sizeof *engine);
    engine->state = IDLE;
    engine->lines = 1;
    engine->is_new_game_unsent = true;
    buffer_add(&engine->name, command[0] != '\0' ? command : "tabiya");

    buffer_add(&engine->command, command);
    if (command[0] == '\0') {
        invocation_of_built_in(&engine->command);
    }
    if (!process_start(&engine->process, buffer_text(&engine->command), error)) {
        error_set(error, "cannot start the engine %s: %s", engine_name(engine), error->message);
        engine_close(engine);
        return NULL;
    }
    engine->settings = settings_new(options);
    engine_suggest_option(engine, "UCI_Chess960", "false");
    send_and_await(engine, "uci\n", AWAITING_UCIOK, (Milliseconds)UCIOK_SECONDS * SECOND);
    return engine;
}

void engine_close(Engine *engine)
{
    if (engine == NULL) {
        return;
    }
    process_send(&engine->process, slice_of("stop\nquit\n"));
    process_end(&engine->process, NULL);
    buffer_free(&engine->name);
    settings_free(&engine->settings);
    fallback_book_free(&engine->book);
    engine_tables_free(&engine->tables);
    buffer_free(&engine->command);
    buffer_free(&engine->search);
    free(engine);
}

void engine_suggest_option(Engine *engine, const char *name, const char *value)
{
    settings_add(&engine->settings, name, value);
}

void engine_set_analysing(Engine *engine, bool is_analysing)
{
    engine_suggest_option(engine, "UCI_AnalyseMode", is_analysing ? "true" : "false");
    if (is_analysing) {
        engine_suggest_option(engine, "OwnBook", "false"); /* a move from a book has no score */
    }
}

void engine_set_book(Engine *engine, const char *path)
{
    engine_suggest_option(engine, "BookFile", path);
    fallback_book_free(&engine->book);
    engine->book = fallback_book_new(path);
}

bool engine_set_tablebases(Engine *engine, const char *folders, Error *error)
{
    return engine_tables_set(&engine->tables, &engine->settings, folders, error);
}

Tablebases *engine_tablebases(const Engine *engine)
{
    return engine->tables.own;
}

bool engine_take_warning(Engine *engine, Error *warning)
{
    return engine_tables_take_warning(&engine->tables, warning);
}

void engine_give_up(Engine *engine)
{
    fail(engine, "was stopped before it had loaded");
}

/* Lc0 answers a lone `isready` at once, and loads its network only at `ucinewgame`. */
static void send_options(Engine *engine)
{
    Buffer commands = {0};
    Error lack;
    if (settings_write(&engine->settings, &commands, &lack)) {
        buffer_add(&commands, engine->is_new_game_unsent ? "ucinewgame\n" : "");
        engine->is_new_game_unsent = false;
        buffer_add(&commands, "isready\n");
        send_and_await(engine, buffer_text(&commands), AWAITING_READYOK,
                       (Milliseconds)LOADING_MINUTES * MINUTE);
    } else {
        fail(engine, "%s", lack.message);
    }
    buffer_free(&commands);
}

/* Whether the search ends only at a depth or a count of nodes, which may take any time. */
static bool is_untimed(const SearchLimits *limits)
{
    return search_is_limited(limits) && limits->move_time == 0 && !limits->has_clocks;
}

static Milliseconds allowance_for(const SearchLimits *limits, Color mover)
{
    if (limits->move_time > 0) {
        return limits->move_time + OVERTIME_MS;
    }
    if (limits->has_clocks) {
        return limits->time_left[mover] + limits->increment[mover] + OVERTIME_MS;
    }
    return is_untimed(limits) ? (Milliseconds)SILENCE_SECONDS * SECOND : NEVER;
}

static void begin_search(Engine *engine)
{
    SearchReport *report = &engine->report;
    Error error;
    engine->is_search_unsent = false;
    if (engine->chess960 && !settings_engine_has(&engine->settings, "UCI_Chess960")) {
        fail(engine, "does not play Chess960");
    } else if (!settings_engine_has(&engine->settings, "BookFile") &&
               !fallback_book_choose(&engine->book, &report->position, engine->passed,
                                     &report->best, &error)) {
        fail(engine, "cannot play from the book: %s", error.message);
    } else if (report->best != NO_MOVE) {
        report->is_done = true;
    } else {
        engine->search_started = monotonic_now();
        engine->has_searched = true;
        engine->is_past_nodes = false;
        send_and_await(engine, buffer_text(&engine->search), THINKING,
                       allowance_for(&engine->limits, report->position.turn));
    }
}

static void become_idle(Engine *engine)
{
    enter(engine, IDLE, NEVER);
    if (engine->settings.unsent.length > 0 || engine->is_new_game_unsent) {
        send_options(engine);
    } else if (engine->is_search_unsent) {
        begin_search(engine);
    }
}

void engine_cancel(Engine *engine)
{
    engine->report = (SearchReport){.position = engine->report.position};
    engine->owes_move = false;
    engine->is_search_unsent = false;
    buffer_clear(&engine->search);
    if (engine->state == THINKING) {
        send_and_await(engine, "stop\n", CANCELLED, (Milliseconds)STOP_SECONDS * SECOND);
    } else if (engine->state == HURRIED) {
        engine->state = CANCELLED;
    }
}

void engine_new_game(Engine *engine)
{
    engine->is_new_game_unsent |= engine->has_searched;
    engine->has_searched = false;
}

static void adapt_options(Engine *engine, bool chess960, size_t lines)
{
    if (engine->chess960 != chess960) {
        engine->chess960 = chess960;
        engine_suggest_option(engine, "UCI_Chess960", chess960 ? "true" : "false");
    }
    if (engine->lines != lines) {
        engine->lines = lines;
        Buffer number = {0};
        buffer_printf(&number, "%zu", lines);
        engine_suggest_option(engine, "MultiPV", buffer_text(&number));
        buffer_free(&number);
    }
}

void engine_search(Engine *engine, const Game *game, NodeId node, SearchLimits limits, size_t lines)
{
    engine_cancel(engine);
    Position *position = &engine->report.position;
    *position = line_position(game, node);
    if (movegen_count(position) == 0) {
        engine->report.is_done = true; /* engines disagree on what to answer, so none is asked */
        return;
    }

    adapt_options(engine, position->chess960, lines);
    protocol_write_position(game, node, &engine->search);
    protocol_write_go(&limits, &engine->search);
    engine->is_search_unsent = true;
    engine->limits = limits;
    engine->owes_move = search_is_limited(&limits);
    engine->passed = node != ROOT_NODE
                         ? polyglot_passed_square(position, game_node(game, node)->move)
                         : NO_SQUARE;
    if (engine->state == IDLE) {
        become_idle(engine);
    }
}

static void hear_introduction(Engine *engine, Slice word, Slice rest)
{
    if (slice_is(word, "id") && slice_is(slice_take_word(&rest), "name") && rest.length > 0) {
        buffer_clear(&engine->name);
        utf8_add_printable(&engine->name, utf8_prefix(rest, LONGEST_QUOTE));
    } else if (slice_is(word, "option")) {
        bool is_button = false;
        Slice name = protocol_read_option(rest, &is_button);
        settings_learn(&engine->settings, name, is_button);
    } else if (slice_is(word, "uciok")) {
        send_options(engine);
    }
}

/* A move that has risen changes places with the one that it passed, so that none is there twice. */
static void keep_line(SearchReport *report, size_t rank, const EngineLine *line)
{
    for (size_t i = rank + 1; i < report->line_count; i++) {
        if (report->lines[i].moves[0] == line->moves[0]) {
            report->lines[i] = report->lines[rank];
        }
    }
    report->lines[rank] = *line;
    report->line_count += rank == report->line_count;
}

static void hear_search(Engine *engine, Slice word, Slice rest)
{
    SearchReport *report = &engine->report;
    EngineLine line;
    size_t rank = 0;
    if (slice_is(word, "info") && protocol_read_info(&report->position, rest, &line, &rank) &&
        rank <= report->line_count && rank < engine->lines) {
        keep_line(report, rank, &line);
    }
    if (!slice_is(word, "bestmove")) {
        return;
    }

    Slice text = utf8_prefix(slice_take_word(&rest), LONGEST_QUOTE);
    report->best = protocol_read_move(&report->position, text);
    report->is_done = report->best != NO_MOVE;
    if (report->is_done) {
        become_idle(engine);
    } else {
        fail(engine, "played an illegal move, '%.*s'", SLICE_ARGS(text));
    }
}

/* News of the search moves the time at which the engine is told to stop. */
static void update_deadline(Engine *engine, Slice info, Milliseconds now)
{
    int most_nodes = engine->limits.nodes;
    if (most_nodes > 0 && protocol_read_nodes(info) >= most_nodes) {
        engine->is_past_nodes = true;
        engine->deadline = earlier_of(engine->deadline, now + NODES_GRACE_MS);
    }
    if (is_untimed(&engine->limits) && !engine->is_past_nodes) {
        Milliseconds least = (Milliseconds)SILENCE_SECONDS * SECOND;
        Milliseconds scaled = (now - engine->search_started) * SILENCE_FACTOR;
        engine->deadline = now + (scaled > least ? scaled : least);
    }
}

static void hear(Engine *engine, Slice line, Milliseconds now)
{
    Slice word = slice_take_word(&line);
    if (engine->state == THINKING && slice_is(word, "info")) {
        update_deadline(engine, line, now);
    }
    if (slice_is(word, "info")) {
        engine_tables_hear(&engine->tables, line);
    }

    if (engine->state == AWAITING_UCIOK) {
        hear_introduction(engine, word, line);
    } else if (engine->state == THINKING || engine->state == HURRIED) {
        hear_search(engine, word, line);
    } else if ((engine->state == AWAITING_READYOK && slice_is(word, "readyok")) ||
               (engine->state == CANCELLED && slice_is(word, "bestmove"))) {
        become_idle(engine);
    }
}

static void pass_deadline(Engine *engine)
{
    if (engine->state == THINKING) {
        send_and_await(engine, "stop\n", HURRIED, (Milliseconds)STOP_SECONDS * SECOND);
    } else if (engine->state == AWAITING_UCIOK) {
        fail(engine, "did not answer within %d seconds, as a UCI engine must", UCIOK_SECONDS);
    } else if (engine->state == AWAITING_READYOK) {
        fail(engine, "did not load within %d minutes", LOADING_MINUTES);
    } else if (engine->state == HURRIED && is_untimed(&engine->limits) && !engine->is_past_nodes) {
        fail(engine, "went silent, and ignored the order to stop");
    } else {
        fail(engine, "ignored the order to stop");
    }
}

void engine_poll(Engine *engine, Milliseconds now)
{
    if (engine->state == FAILED) {
        return;
    }
    if (now - engine->second_started >= 1000) {
        engine->second_started = now;
        engine->bytes_this_second = 0;
    }

    bool is_open = process_receive(&engine->process, &engine->bytes_this_second);
    for (Slice line; process_take_line(&engine->process, &line);) {
        hear(engine, line, now);
    }

    if (engine->state == FAILED) {
        return;
    }
    if (!is_open) {
        handle_exit(engine);
    } else if (engine->bytes_this_second > MOST_BYTES_A_SECOND ||
               engine->process.received.length > LONGEST_LINE) {
        fail(engine, "flooded its output");
    } else if (now >= engine->deadline) {
        pass_deadline(engine);
    } else if (now >= engine->notice_at) {
        engine->notice_at = NEVER;
        engine->is_loading = true;
    }
}

void engine_wait(Engine *engine)
{
    struct pollfd watched = {.fd = engine_descriptor(engine), .events = POLLIN};
    Milliseconds wait = earlier_of(engine_deadline(engine) - monotonic_now(), SECOND);
    if (engine->state != FAILED && wait > 0) {
        poll(&watched, 1, (int)wait);
    }
    engine_poll(engine, monotonic_now());
}

bool engine_is_loading(const Engine *engine)
{
    return engine->is_loading;
}

bool engine_owes_move(const Engine *engine)
{
    return engine->owes_move && !engine->report.is_done && engine->state != FAILED;
}

int engine_descriptor(const Engine *engine)
{
    return engine->process.descriptor;
}

Milliseconds engine_deadline(const Engine *engine)
{
    return earlier_of(engine->deadline, engine->notice_at);
}

const SearchReport *engine_report(const Engine *engine)
{
    return &engine->report;
}

const char *engine_failure(const Engine *engine)
{
    return engine->state == FAILED ? engine->failure.message : NULL;
}

const char *engine_name(const Engine *engine)
{
    return buffer_text(&engine->name);
}
