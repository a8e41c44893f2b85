/* The verdict, and a line for each move. */
#include "tablebase/describe.h"

#include "base/clamp.h"
#include "base/plural.h"
#include "base/width.h"
#include "chess/san.h"

enum { MOVE_COLUMNS = 8 };

const char *probe_verdict(const Probe *probe)
{
    Result result = probe_result(probe);
    if (result == RESULT_DRAW) {
        return probe->wdl == WDL_DRAW ? "Draw" : "Draw by the fifty-move rule";
    }
    return result == RESULT_WHITE_WINS ? "White wins" : "Black wins";
}

const char *wdl_name(Wdl wdl)
{
    static const char *const NAMES[] = {"loss", "draw", "win"};
    return NAMES[wdl_sign(wdl) + 1];
}

static const char *what_resets_count(const Position *position)
{
    return position->by_type[PAWN] != 0 ? "a capture, pawn move or mate" : "a capture or mate";
}

static void describe_slow_win(const Probe *probe, Buffer *out)
{
    const Position *position = &probe->position;
    bool is_white = (probe->wdl == WDL_CURSED_WIN) == (position->turn == WHITE);
    int left = larger(FIFTY_MOVES - position->halfmove_clock, 0);
    buffer_printf(out, " %s would win without it, but the count has %d half-move%s left.",
                  is_white ? "White" : "Black", left, plural((size_t)left));
}

static void describe_position(const Probe *probe, Buffer *out)
{
    const Position *position = &probe->position;
    buffer_add(out, probe_verdict(probe));
    if (probe->count == 0) {
        buffer_add(out, position_in_check(position) ? " by checkmate.\n" : " by stalemate.\n");
        return;
    }

    buffer_add(out, probe_is_uncounted(probe) ? ", unless the fifty-move rule comes first." : ".");
    if (probe->wdl == WDL_CURSED_WIN || probe->wdl == WDL_BLESSED_LOSS) {
        describe_slow_win(probe, out);
    }
    if (probe->lacks_distances) {
        buffer_printf(out, " Moves cannot be counted, since %s.", probe->why_no_distances.message);
    }
    buffer_add_char(out, '\n');
}

static void describe_move(const Position *position, const ProbedMove *move, Buffer *out)
{
    static const char *const RESULTS[] = {"loses", "draws by the fifty-move rule", "draws",
                                          "draws by the fifty-move rule", "wins"};
    Position after = *position;
    position_play(&after, move->move);
    if (movegen_count(&after) == 0 && position->halfmove_clock < SEVENTY_FIVE_MOVES) {
        buffer_add(out, position_in_check(&after) ? "wins by checkmate" : "draws by stalemate");
        return;
    }

    buffer_add(out, RESULTS[move->wdl - WDL_LOSS]);
    if (move->distance > 1 && after.halfmove_clock > 0) {
        buffer_printf(out, ": %d half-moves to %s", move->distance, what_resets_count(&after));
    }
}

void probe_describe(const Probe *probe, Language language, Buffer *out)
{
    describe_position(probe, out);
    for (size_t i = 0; i < probe->count; i++) {
        MoveText san = san_format(&probe->position, probe->moves[i].move, language);
        size_t width = text_width(slice_of(san.text));
        buffer_add(out, san.text);
        buffer_add_repeated(out, ' ', width < MOVE_COLUMNS ? MOVE_COLUMNS - width : 1);
        describe_move(&probe->position, &probe->moves[i], out);
        buffer_add_char(out, '\n');
    }
}
