/* True scores and sound lines. */
#include "review/ending.h"

#include <stdlib.h>

#include "review/material.h"
#include "tablebase/describe.h"

enum { LONGEST_WIN = 2000 }; /* in plies */

/* The line ends at its first mistake, with the tables' best move in place of that. False if it had
 * one. */
static bool check_line(Tablebases *tables, Probe probe, EngineLine *line)
{
    Error ignored; /* the rest of the line is then taken on trust */
    for (size_t ply = 0; ply < line->length && ply < LONGEST_TRUSTED_LINE; ply++) {
        if (!probe_keeps_result(&probe, line->moves[ply])) {
            line->moves[ply] = probe.moves[0].move;
            line->length = ply + 1;
            return false;
        }
        Position next = probe.position;
        position_play(&next, line->moves[ply]);
        if (!tablebases_probe(tables, &next, &probe, &ignored)) {
            break;
        }
    }
    return true;
}

/* All wins score alike, or a slower one would cost accuracy. The engine's mate says more, if the
 * tables find nothing wrong with it. */
void ending_correct_score(Tablebases *tables, const Probe *probe, PositionScore *found)
{
    int sign = wdl_sign(probe->wdl) * (probe->position.turn == WHITE ? 1 : -1);
    Evaluation searched = found->best.score;
    bool sees_mate = found->has_score && searched.is_mate && searched.value * sign > 0;
    bool is_sound = check_line(tables, *probe, &found->best);
    if (!sees_mate || !is_sound) {
        found->best.score = (Evaluation){.value = sign * TABLEBASE_WIN_SCORE};
    }
    found->has_score = true;
    found->is_exact = true;
}

/* An engine takes the distance off its score for a win. */
static bool is_table_win(Evaluation score)
{
    return !score.is_mate && abs(score.value) > TABLEBASE_WIN_SCORE - LONGEST_WIN;
}

static void add_score(Evaluation score, Evaluation other, Color mover, Buffer *out)
{
    if (is_table_win(score)) {
        buffer_add(out, wdl_name(evaluation_for(score, mover) > 0 ? WDL_WIN : WDL_LOSS));
    } else if (is_table_win(other) && !score.is_mate && score.value == 0) {
        buffer_add(out, wdl_name(WDL_DRAW));
    } else {
        buffer_add(out, evaluation_format(score).text);
    }
}

void ending_describe_change(Evaluation before, Evaluation after, Color mover, Buffer *out)
{
    add_score(before, after, mover, out);
    buffer_add(out, " to ");
    add_score(after, before, mover, out);
}
