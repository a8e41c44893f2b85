/* The UCI server. It has one thread: the search looks at the input every few thousand nodes. */
#include "engine/server.h"

#include "config.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/clamp.h"
#include "base/memory.h"
#include "chess/fen.h"
#include "chess/polyglot.h"
#include "chess/san.h"
#include "engine/line_reader.h"
#include "engine/options.h"

typedef struct {
    Search *search;
    bool has_position; /* false after one that was refused */
    Square passed;     /* by a pawn, on the way to that position: see polyglot_key() */
    ThinkResult result;
    ThinkResult reported;
    EngineOptions options;

    LineReader reader;
    Buffer line;
    Buffer postponed; /* lines that came during a search, for after it */
    bool is_infinite;
    bool is_pondering; /* until `ponderhit` */
    bool was_stopped;
    bool has_quit;
} Server;

PRINTF_LIKE(1, 2) static void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

static void introduce(const Server *server)
{
    say("id name %s\nid author the tabiya authors", PACKAGE_STRING);
    engine_options_print(&server->options);
    say("uciok");
}

static const Position *root_of(const Server *server)
{
    return &server->search->frames[0].position;
}

static bool set_position(Server *server, Slice rest, Error *error)
{
    Slice kind = slice_take_word(&rest);
    Slice fen = {rest.data, 0};
    for (Slice word = slice_take_word(&rest); word.length > 0 && !slice_is(word, "moves");
         word = slice_take_word(&rest)) {
        fen = slice_between(fen.data, slice_end(word));
    }

    bool is_fen = slice_is(kind, "fen");
    if (!is_fen && (!slice_is(kind, "startpos") || fen.length > 0)) {
        return FAIL(error, "a position is 'startpos' or 'fen FEN', and then 'moves' if it has any");
    }

    Position position = *position_initial();
    Setup setup;
    if (is_fen && !(fen_parse_setup(fen, server->options.chess960, &setup, error) &&
                    setup_to_playable(&setup, &position, error))) {
        return FAIL(error, "bad FEN: %s", error->message);
    }
    search_set_root(server->search, &position);
    server->passed = is_fen ? setup.en_passant : NO_SQUARE;

    while (rest.length > 0) {
        Slice word = slice_take_word(&rest);
        Move move = NULL_MOVE;
        bool is_pass = slice_is(word, "0000") && !position_in_check(root_of(server));
        if (!is_pass && !uci_parse(root_of(server), word, &move)) {
            return FAIL(error, "'%.*s' is not a legal move", SLICE_ARGS(word));
        }
        search_play_on_root(server->search, move);
        server->passed = polyglot_passed_square(root_of(server), move);
    }
    return true;
}

static MoveText text_of(const Server *server, Move move)
{
    return uci_format(move, server->options.chess960 || root_of(server)->chess960);
}

/* The weaker levels are meant to go wrong in endings too. */
static Endings *endings_of(const Server *server)
{
    return server->options.personality.level == STRONGEST_LEVEL ? server->options.endings : NULL;
}

static void report(const ThinkResult *searched, void *context)
{
    Server *server = context;
    Error warning;
    while (endings_take_warning(endings_of(server), &warning)) {
        say("info string warning: %s", warning.message);
    }

    ThinkResult *result = &server->reported;
    *result = *searched;
    endings_correct(endings_of(server), result);
    for (size_t rank = 0; rank < result->count && rank < (size_t)server->options.lines; rank++) {
        const Candidate *candidate = &result->candidates[rank];
        int score = candidate->score;
        int moves_to_mate = score > 0 ? (SCORE_MATE - score + 1) / 2 : -(SCORE_MATE + score) / 2;
        printf("info depth %d multipv %zu score %s %d nodes %" PRIu64 " time %" PRId64 " pv",
               candidate->depth, rank + 1, score_is_mate(score) ? "mate" : "cp",
               score_is_mate(score) ? moves_to_mate : score, server->search->nodes,
               result->elapsed);
        for (int i = 0; i < candidate->line.length; i++) {
            printf(" %s", text_of(server, candidate->line.moves[i]).text);
        }
        putchar('\n');
    }
    fflush(stdout);
}

/* Answers what cannot wait. A script may send several searches at once, and then a `stop` or a
 * `quit` is meant for the last of them. */
static void listen_while_thinking(Server *server, bool waits)
{
    while (!server->was_stopped && line_reader_take(&server->reader, waits, &server->line)) {
        Slice line = buffer_slice(&server->line);
        bool is_for_now = server->postponed.length == 0 || server->is_infinite;
        if (is_for_now && slice_is(line, "isready")) {
            say("readyok");
        } else if (is_for_now && (slice_is(line, "stop") || slice_is(line, "quit"))) {
            server->was_stopped = true;
            server->has_quit = slice_is(line, "quit");
        } else if (is_for_now && slice_is(line, "ponderhit")) {
            server->was_stopped = server->is_pondering;
            server->is_pondering = false;
        } else if (line.length > 0) {
            buffer_printf(&server->postponed, "%s\n", line.data);
        }
    }
    server->was_stopped |= server->is_infinite && server->reader.has_ended;
}

static bool is_interrupted(void *context)
{
    Server *server = context;
    listen_while_thinking(server, false);
    return server->was_stopped;
}

/* A number out of range counts as the nearest within it. A clock that has run out may be sent as
 * negative, and a limit of 0 must not pass for none. */
static int take_number(Slice *rest, int least)
{
    Slice word = slice_take_word(rest);
    int number = 0;
    if (slice_to_int(word, 0, INT_MAX, &number)) {
        return larger(number, least);
    }
    bool is_too_large = word.length >= strlen("2147483648") && ascii_is_digit(word.data[0]);
    return is_too_large ? INT_MAX : least;
}

/* Twice the plies of the mate and a little more, since the search cuts many lines short. */
static int depth_for_mate(int moves)
{
    return 4 * (smaller(moves, MOST_PLIES) + 1);
}

static ThinkLimits read_limits(Server *server, Slice rest)
{
    const Position *root = root_of(server);
    ThinkLimits limits = {.lines = (size_t)server->options.lines};
    bool is_told_to_wait = false;
    while (rest.length > 0) {
        Slice word = slice_take_word(&rest);
        Move move = NO_MOVE;
        if (slice_is(word, root->turn == WHITE ? "wtime" : "btime")) {
            limits.has_clock = true;
            limits.time_left = take_number(&rest, 0);
        } else if (slice_is(word, root->turn == WHITE ? "winc" : "binc")) {
            limits.increment = take_number(&rest, 0);
        } else if (slice_is(word, "movestogo")) {
            limits.moves_to_go = take_number(&rest, 0);
        } else if (slice_is(word, "movetime")) {
            limits.move_time = take_number(&rest, 1);
        } else if (slice_is(word, "depth")) {
            limits.depth = take_number(&rest, 1);
        } else if (slice_is(word, "mate")) {
            limits.depth = depth_for_mate(take_number(&rest, 1));
        } else if (slice_is(word, "nodes")) {
            limits.nodes = (uint64_t)take_number(&rest, 1);
        } else if (slice_is(word, "infinite")) {
            is_told_to_wait = true;
        } else if (slice_is(word, "ponder")) {
            server->is_pondering = true;
        } else if (uci_parse(root, word, &move) && !move_list_has(&limits.only_moves, move)) {
            limits.only_moves.moves[limits.only_moves.count++] = move; /* after "searchmoves" */
        }
    }
    bool has_limit =
        limits.has_clock || limits.move_time > 0 || limits.depth > 0 || limits.nodes > 0;
    server->is_infinite = is_told_to_wait || !has_limit;
    return limits;
}

static Move find_move(Server *server, ThinkLimits limits)
{
    const Position *root = root_of(server);
    bool may_use_book = server->options.personality.varies_openings && !server->is_infinite &&
                        limits.only_moves.count == 0;
    Move move = may_use_book ? book_choose(&server->options.book, root, server->passed,
                                           &server->options.personality.random)
                             : NO_MOVE;
    if (move != NO_MOVE) {
        return move;
    }

    level_limit(&server->options.personality, root, &limits);
    endings_prepare(endings_of(server), server->search, &limits);
    think(server->search, &limits, report, &server->result);
    endings_correct(endings_of(server), &server->result);
    if (server->result.count == 0) {
        say("info depth 0 score %s 0", position_in_check(root) ? "mate" : "cp");
        return NO_MOVE;
    }
    return level_choose(&server->options.personality, root, &server->result)->line.moves[0];
}

/* The protocol forbids an endless search to give its move before it is stopped. */
static Move search_to_end(Server *server, ThinkLimits limits)
{
    server->was_stopped = false;
    server->result.count = 0;
    Move move = server->has_position ? find_move(server, limits) : NO_MOVE;
    if (server->is_infinite) {
        listen_while_thinking(server, true);
    }
    return move;
}

/* Searches on the opponent's time, until `stop` or `ponderhit`. */
static Move ponder(Server *server, ThinkLimits limits)
{
    bool was_infinite = server->is_infinite;
    limits.has_clock = false;
    limits.move_time = 0;
    server->is_infinite = true;
    Move move = search_to_end(server, limits);
    server->is_infinite = was_infinite;
    return move;
}

static Move expected_reply(const ThinkResult *result, Move move)
{
    for (size_t i = 0; i < result->count; i++) {
        const Variation *line = &result->candidates[i].line;
        if (line->length > 1 && line->moves[0] == move) {
            return line->moves[1];
        }
    }
    return NO_MOVE;
}

/* After `ponderhit` the search starts again within its limits. The table has kept the work. */
static void go(Server *server, Slice rest)
{
    server->is_pondering = false;
    ThinkLimits limits = read_limits(server, rest);
    Move move = server->is_pondering ? ponder(server, limits) : NO_MOVE;
    if (!server->is_pondering) {
        move = search_to_end(server, limits);
    }

    Move reply = server->options.may_ponder ? expected_reply(&server->result, move) : NO_MOVE;
    if (reply != NO_MOVE) {
        say("bestmove %s ponder %s", text_of(server, move).text, text_of(server, reply).text);
    } else {
        say("bestmove %s", text_of(server, move).text);
    }
}

static bool obey(Server *server, Slice rest, Error *error)
{
    Slice word = slice_take_word(&rest);
    if (slice_is(word, "uci")) {
        introduce(server);
    } else if (slice_is(word, "isready")) {
        say("readyok");
    } else if (slice_is(word, "ucinewgame")) {
        search_forget(server->search);
    } else if (slice_is(word, "setoption")) {
        return engine_options_set(&server->options, &server->search->table, rest, error);
    } else if (slice_is(word, "position")) {
        server->has_position = set_position(server, rest, error);
        return server->has_position;
    } else if (slice_is(word, "go")) {
        go(server, rest);
    } else if (slice_is(word, "quit")) {
        server->has_quit = true;
    }
    return true; /* the protocol says to pass over what is not known */
}

void server_run(int level)
{
    Server *server = memory_new(1, sizeof *server);
    server->search = search_new(USUAL_HASH);
    server->search->is_interrupted = is_interrupted;
    server->search->context = server;
    server->has_position = true;
    server->passed = NO_SQUARE;
    server->options = engine_options_new(level);

    Buffer command = {0};
    while (!server->has_quit && line_reader_take(&server->reader, true, &command)) {
        Error error;
        if (!obey(server, buffer_slice(&command), &error)) {
            say("info string %s", error.message);
        }
        line_reader_put_back(&server->reader, &server->postponed);
    }

    buffer_free(&command);
    buffer_free(&server->line);
    buffer_free(&server->postponed);
    line_reader_free(&server->reader);
    engine_options_free(&server->options);
    search_free(server->search);
    free(server);
}
