/* The UCI client. Each `go` yields exactly one `bestmove`, even after `stop`, and that is the only
 * barrier between searches: a new one is not sent until the old one's has come. */
#include "uci/client.h"

#include <poll.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "chess/movegen.h"
#include "game/line.h"
#include "uci/invocation.h"
#include "uci/process.h"
#include "uci/settings.h"

enum {
    READY_SECONDS = 10,
    STOP_SECONDS = 3,
    OVERTIME_MS = 2000, /* past its time, before it is told to stop */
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
    Process process;
    EngineState state;
    Milliseconds deadline;
    Buffer name;
    Error failure;

    Settings settings;
    size_t lines;
    bool chess960;

    Buffer unsent_search;
    Milliseconds allowance; /* for that search, or NEVER */
    bool owes_move;
    SearchReport report;

    Milliseconds second_started;
    size_t bytes_this_second;
};

PRINTF_LIKE(2, 3) static void fail(Engine *engine, const char *format, ...)
{
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);

    error_set(&engine->failure, "the engine %s %s", engine_name(engine), buffer_text(&cause));
    buffer_free(&cause);
    engine->state = FAILED;
    engine->deadline = NEVER;
    process_end(&engine->process, NULL);
}

static void fail_by_its_fate(Engine *engine)
{
    Error fate;
    process_end(&engine->process, &fate);
    fail(engine, "%s", fate.message);
}

/* Sends `text`, and then expects an answer within `allowance`. */
static void send_and_await(Engine *engine, const char *text, EngineState state,
                           Milliseconds allowance)
{
    engine->state = state;
    engine->deadline = allowance != NEVER ? monotonic_now() + allowance : NEVER;
    if (!process_send(&engine->process, slice_of(text))) {
        fail_by_its_fate(engine);
    }
}

Engine *engine_start(const char *command, const char *options, Error *error)
{
    if (!settings_check_list(options, error)) {
        return NULL;
    }
    Engine *engine = memory_new(1, sizeof *engine);
    engine->lines = 1;
    buffer_add(&engine->name, command[0] != '\0' ? command : "tabiya");

    Buffer own = {0};
    if (command[0] == '\0') {
        invocation_of_built_in(&own);
        command = buffer_text(&own);
    }
    bool started = process_start(&engine->process, command, error);
    buffer_free(&own);
    if (!started) {
        error_set(error, "cannot start the engine %s: %s", engine_name(engine), error->message);
        engine_close(engine);
        return NULL;
    }
    engine->settings = settings_new(options);
    send_and_await(engine, "uci\n", AWAITING_UCIOK, (Milliseconds)READY_SECONDS * 1000);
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
    buffer_free(&engine->unsent_search);
    free(engine);
}

void engine_set_option(Engine *engine, Slice name, Slice value, bool wished)
{
    settings_add(&engine->settings, name, value, wished);
}

static void send_options(Engine *engine)
{
    Buffer commands = {0};
    Error lack;
    if (settings_write(&engine->settings, &commands, &lack)) {
        buffer_add(&commands, "isready\n");
        send_and_await(engine, buffer_text(&commands), AWAITING_READYOK,
                       (Milliseconds)READY_SECONDS * 1000);
    } else {
        fail(engine, "%s", lack.message);
    }
    buffer_free(&commands);
}

static void become_idle(Engine *engine)
{
    engine->state = IDLE;
    engine->deadline = NEVER;
    if (engine->settings.unsent.length > 0) {
        send_options(engine);
    } else if (engine->unsent_search.length > 0) {
        send_and_await(engine, buffer_text(&engine->unsent_search), THINKING, engine->allowance);
        buffer_clear(&engine->unsent_search);
    }
}

void engine_cancel(Engine *engine)
{
    engine->report = (SearchReport){.position = engine->report.position};
    engine->owes_move = false;
    buffer_clear(&engine->unsent_search);
    if (engine->state == THINKING) {
        send_and_await(engine, "stop\n", CANCELLED, (Milliseconds)STOP_SECONDS * 1000);
    } else if (engine->state == HURRIED) {
        engine->state = CANCELLED;
    }
}

static void adapt_options(Engine *engine, bool chess960, size_t lines)
{
    if (engine->chess960 != chess960) {
        engine->chess960 = chess960;
        engine_set_option(engine, slice_of("UCI_Chess960"), slice_of(chess960 ? "true" : "false"),
                          false);
    }
    if (engine->lines != lines) {
        engine->lines = lines;
        Buffer number = {0};
        buffer_printf(&number, "%zu", lines);
        engine_set_option(engine, slice_of("MultiPV"), buffer_slice(&number), true);
        buffer_free(&number);
    }
}

static Milliseconds allowance_for(const SearchLimits *limits, Color mover)
{
    if (limits->move_time > 0) {
        return limits->move_time + OVERTIME_MS;
    }
    return limits->has_clocks ? limits->time_left[mover] + limits->increment[mover] + OVERTIME_MS
                              : NEVER;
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
    protocol_write_position(game, node, &engine->unsent_search);
    protocol_write_go(&limits, &engine->unsent_search);
    engine->owes_move = limits.depth > 0 || limits.move_time > 0 || limits.has_clocks;
    engine->allowance = allowance_for(&limits, position->turn);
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
        settings_learn(&engine->settings, protocol_option_name(rest));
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

static void hear(Engine *engine, Slice line)
{
    Slice word = slice_take_word(&line);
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
        send_and_await(engine, "stop\n", HURRIED, (Milliseconds)STOP_SECONDS * 1000);
    } else if (engine->state == HURRIED || engine->state == CANCELLED) {
        fail(engine, "ignored the order to stop");
    } else {
        fail(engine, "did not answer within %d seconds, as a UCI engine must", READY_SECONDS);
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
        hear(engine, line);
    }

    if (engine->state == FAILED) {
        return;
    }
    if (!is_open) {
        fail_by_its_fate(engine);
    } else if (engine->bytes_this_second > MOST_BYTES_A_SECOND ||
               engine->process.received.length > LONGEST_LINE) {
        fail(engine, "flooded its output");
    } else if (now >= engine->deadline) {
        pass_deadline(engine);
    }
}

void engine_wait(Engine *engine)
{
    struct pollfd watched = {.fd = engine_descriptor(engine), .events = POLLIN};
    Milliseconds wait = earlier_of(engine->deadline - monotonic_now(), 1000);
    if (engine->state != FAILED && wait > 0) {
        poll(&watched, 1, (int)wait);
    }
    engine_poll(engine, monotonic_now());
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
    return engine->deadline;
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
