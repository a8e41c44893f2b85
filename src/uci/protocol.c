/* Writing commands to an engine, and reading its answers. */
#include "uci/protocol.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "chess/fen.h"
#include "chess/polyglot.h"
#include "chess/san.h"
#include "game/replay.h"

enum { MOST_HISTORY = 100, LARGEST_SCORE = 1000000 };

/* A FEN leaves out an en-passant capture that is illegal, but the engine's book counts it. */
static bool fen_would_hide(const Position *position, Move last)
{
    return polyglot_passed_square(position, last) != position->en_passant;
}

/* Only the moves that bear on repetition are sent. That keeps the line short, which GNU Chess
 * needs, and leaves out null moves, which most engines refuse. */
void protocol_write_position(const Game *game, NodeId node, Buffer *out)
{
    Replay replay = replay_to(game, node);
    Position base = replay.position;
    Buffer moves = {0};
    while (replay_step(&replay)) {
        Move move = game_node(game, replay.node)->move;
        bool is_needless =
            replay.position.halfmove_clock == 0 || move == NULL_MOVE || replay.left >= MOST_HISTORY;
        if (is_needless && !fen_would_hide(&replay.position, move)) {
            base = replay.position;
            buffer_clear(&moves);
        } else {
            buffer_printf(&moves, " %s", uci_format(move, base.chess960).text);
        }
    }
    buffer_printf(out, "position fen %s%s%s\n", fen_format(&base).text,
                  moves.length > 0 ? " moves" : "", buffer_text(&moves));
    buffer_free(&moves);
    replay_free(&replay);
}

void protocol_write_go(const SearchLimits *limits, Buffer *out)
{
    buffer_add(out, "go");
    if (limits->has_clocks) {
        buffer_printf(out, " wtime %" PRId64 " btime %" PRId64 " winc %" PRId64 " binc %" PRId64,
                      limits->time_left[WHITE], limits->time_left[BLACK], limits->increment[WHITE],
                      limits->increment[BLACK]);
    }
    if (limits->moves_to_go > 0) {
        buffer_printf(out, " movestogo %d", limits->moves_to_go);
    }
    if (limits->move_time > 0) {
        buffer_printf(out, " movetime %" PRId64, limits->move_time);
    }
    if (limits->depth > 0) {
        buffer_printf(out, " depth %d", limits->depth);
    }
    if (limits->nodes > 0) {
        buffer_printf(out, " nodes %d", limits->nodes);
    }
    buffer_add(out, search_is_limited(limits) ? "\n" : " infinite\n");
}

Move protocol_read_move(const Position *position, Slice text)
{
    Move move = NO_MOVE;
    return uci_parse(position, text, &move) ? move : NO_MOVE;
}

static void read_moves(Position position, Slice *text, EngineLine *line)
{
    while (line->length < LONGEST_ENGINE_LINE) {
        Slice rest = *text;
        Move move = protocol_read_move(&position, slice_take_word(&rest));
        if (move == NO_MOVE) {
            return;
        }
        *text = rest;
        line->moves[line->length++] = move;
        position_play(&position, move);
    }
}

static bool take_number(Slice *text, int least, int most, int *number)
{
    Slice word = slice_take_word(text);
    slice_take_prefix(&word, "+");
    return slice_to_int(word, least, most, number);
}

bool protocol_read_info(const Position *position, Slice text, EngineLine *line, size_t *rank)
{
    int multipv = 1;
    bool has_score = false;
    *line = (EngineLine){0};
    while (text.length > 0) {
        Slice word = slice_take_word(&text);
        if (slice_is(word, "lowerbound") || slice_is(word, "upperbound") ||
            (slice_is(word, "multipv") && !take_number(&text, 1, MOST_ENGINE_LINES, &multipv))) {
            return false;
        }
        if (slice_is(word, "string")) {
            break;
        }
        if (slice_is(word, "depth")) {
            take_number(&text, 0, LARGEST_SCORE, &line->depth);
        } else if (slice_is(word, "cp") || slice_is(word, "mate")) {
            line->score.is_mate = slice_is(word, "mate");
            has_score = take_number(&text, -LARGEST_SCORE, LARGEST_SCORE, &line->score.value);
        } else if (slice_is(word, "pv") && line->length == 0) {
            read_moves(*position, &text, line);
        }
    }

    line->score.value *= position->turn == WHITE ? 1 : -1;
    *rank = (size_t)multipv - 1;
    return has_score && line->length > 0;
}

int protocol_read_nodes(Slice text)
{
    int nodes = 0;
    for (Slice word = slice_take_word(&text); word.length > 0 && !slice_is(word, "string");
         word = slice_take_word(&text)) {
        if (slice_is(word, "nodes") && take_number(&text, 0, INT_MAX, &nodes)) {
            return nodes;
        }
    }
    return 0;
}

Slice protocol_read_option(Slice text, bool *is_button)
{
    slice_take_word(&text); /* "name" */
    const char *start = text.data;
    const char *end = start;
    for (Slice word = slice_take_word(&text); word.length > 0 && !slice_is(word, "type");
         word = slice_take_word(&text)) {
        end = slice_end(word);
    }
    *is_button = slice_is(slice_take_word(&text), "button");
    return slice_between(start, end);
}
