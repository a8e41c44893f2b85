/* True scores and sound lines. */
#include "review/ending.h"

enum { LONGEST_CHECKED_LINE = 8 };

/* All wins score alike, or a slower one would cost accuracy. The engine's mate says more. */
static Evaluation true_score(const Probe *probe, const PositionScore *found)
{
    int sign = wdl_sign(probe->wdl) * (probe->position.turn == WHITE ? 1 : -1);
    Evaluation searched = found->best.score;
    if (found->has_score && searched.is_mate && searched.value * sign > 0) {
        return searched;
    }
    return (Evaluation){.value = sign * TABLEBASE_WIN_SCORE};
}

/* The line ends at its first mistake, with the tables' best move in place of that. */
static void correct_line(Tablebases *tables, Probe probe, EngineLine *line)
{
    Error ignored; /* the rest of the line is then taken on trust */
    for (size_t ply = 0; ply < line->length && ply < LONGEST_CHECKED_LINE; ply++) {
        if (!probe_keeps_result(&probe, line->moves[ply])) {
            line->moves[ply] = probe.moves[0].move;
            line->length = ply + 1;
            return;
        }
        Position next = probe.position;
        position_play(&next, line->moves[ply]);
        if (!tablebases_probe(tables, &next, &probe, &ignored)) {
            return;
        }
    }
}

void ending_correct_score(Tablebases *tables, const Probe *probe, PositionScore *found)
{
    found->best.score = true_score(probe, found);
    found->has_score = true;
    correct_line(tables, *probe, &found->best);
}
