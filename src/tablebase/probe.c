/* The fifty-move count, and the order of the moves. */
#include "tablebase/probe.h"

#include "base/clamp.h"

static Wdl drawn_by_count(Wdl wdl)
{
    if (wdl_sign(wdl) == 0) {
        return wdl;
    }
    return wdl == WDL_WIN ? WDL_CURSED_WIN : WDL_BLESSED_LOSS;
}

/* True if the loser has no pawn to move, and would no longer lose after a capture. */
static bool only_winner_resets_count(const Position *position, Color winner)
{
    Bitboard own = position->by_color[winner] & ~position->by_type[KING];
    Bitboard others = position->by_color[opponent_of(winner)] & ~position->by_type[KING];
    Bitboard minors = position->by_type[KNIGHT] | position->by_type[BISHOP];
    bool has_two_minors = bitboard_count(own) == 2 && (own & ~minors) == 0;
    return (others & position->by_type[PAWN]) == 0 &&
           (bitboard_count(own) == 1 || (has_two_minors && others == 0));
}

/* A table may round a distance down by a ply. Knowing who makes the last move undoes that. */
static int exact_distance(const Position *position, const ProbedMove *move)
{
    bool wins = move->wdl == WDL_WIN;
    Color winner = wins ? position->turn : opponent_of(position->turn);
    if (wdl_sign(move->wdl) == 0 || move->distance <= 1 ||
        !only_winner_resets_count(position, winner)) {
        return move->distance;
    }
    bool mover_moves_last = move->distance % 2 == 1;
    return mover_moves_last == wins ? move->distance : move->distance + 1;
}

static bool runs_out_of_moves(const Position *position, const ProbedMove *move)
{
    Position after = *position;
    position_play(&after, move->move);
    if (after.halfmove_clock == 0 || outcome_is_checkmate(&after)) {
        return position->halfmove_clock >= SEVENTY_FIVE_MOVES;
    }
    /* A distance that is not known is still this move and one more. */
    return position->halfmove_clock + larger(move->distance, 2) > FIFTY_MOVES;
}

/* Among moves that the tables rate alike, a person would mate, or else take the most material. */
static int appeal_of(const Position *position, Move move)
{
    enum { MATE = 1000 };
    Position after = *position;
    position_play(&after, move);
    return outcome_is_checkmate(&after) ? MATE : outcome_material_lead(&after, position->turn);
}

/* The winner hurries, and the loser holds out. A distance that is not known counts as long. */
static bool is_better(const Position *position, const ProbedMove *a, const ProbedMove *b)
{
    if (a->wdl != b->wdl) {
        return a->wdl > b->wdl;
    }
    if (a->distance == b->distance) {
        return appeal_of(position, a->move) > appeal_of(position, b->move);
    }
    bool is_sooner = b->distance == 0 || (a->distance != 0 && a->distance < b->distance);
    return is_sooner == (a->wdl > WDL_DRAW);
}

void probe_finish(Probe *probe)
{
    const Position *position = &probe->position;
    for (size_t i = 0; i < probe->count; i++) {
        ProbedMove move = probe->moves[i];
        move.distance = exact_distance(position, &move);
        if (runs_out_of_moves(position, &move)) {
            move.wdl = drawn_by_count(move.wdl);
        }
        size_t place = i;
        for (; place > 0 && is_better(position, &move, &probe->moves[place - 1]); place--) {
            probe->moves[place] = probe->moves[place - 1];
        }
        probe->moves[place] = move;
    }

    if (probe->count == 0) {
        probe->wdl = position_in_check(position) ? WDL_LOSS : WDL_DRAW;
    } else if (probe->moves[0].wdl == WDL_LOSS && position->halfmove_clock >= FIFTY_MOVES) {
        probe->wdl = WDL_BLESSED_LOSS; /* the draw can be claimed without a move */
    } else {
        probe->wdl = probe->moves[0].wdl;
    }
}

Result probe_result(const Probe *probe)
{
    Color mover = probe->position.turn;
    if (wdl_sign(probe->wdl) == 0) {
        return RESULT_DRAW;
    }
    return result_win_for(probe->wdl == WDL_WIN ? mover : opponent_of(mover));
}

bool probe_is_uncounted(const Probe *probe)
{
    return probe->lacks_distances && wdl_sign(probe->wdl) != 0 && probe->moves[0].distance == 0 &&
           probe->position.halfmove_clock > 0;
}

const ProbedMove *probe_find(const Probe *probe, Move move)
{
    for (size_t i = 0; i < probe->count; i++) {
        if (probe->moves[i].move == move) {
            return &probe->moves[i];
        }
    }
    return NULL;
}

bool probe_keeps_result(const Probe *probe, Move move)
{
    const ProbedMove *found = probe_find(probe, move);
    return found != NULL && wdl_sign(found->wdl) == wdl_sign(probe->moves[0].wdl);
}
