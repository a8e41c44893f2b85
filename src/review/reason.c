/* Choosing what to say of a move, from what its lines prove. */
#include "review/reason.h"

#include "base/clamp.h"
#include "chess/san.h"
#include "review/judge.h"
#include "review/motif.h"
#include "review/sentence.h"

/* In centipawns. */
enum {
    PAWN_SCORE = 100,
    DECISIVE_SCORE = 1000, /* all that is better counts as this, a mate too */
    LEAST_COST_OF_A_PAWN = 40,
    LEAST_SCORE_OF_A_PAWN = 20,
    TACTIC_SCORE = 200,
    MOST_COST_OF_A_PAWN = 250,
    MOST_COST_BESIDES = 200,
};

static int centipawns_for(Evaluation score, Color side)
{
    int value = evaluation_for(score, side);
    if (score.is_mate) {
        return value > 0 ? DECISIVE_SCORE : -DECISIVE_SCORE;
    }
    return clamped(value, -DECISIVE_SCORE, DECISIVE_SCORE);
}

static int cost_to(Color side, Evaluation before, Evaluation after)
{
    return centipawns_for(before, side) - centipawns_for(after, side);
}

static bool is_mated(Evaluation score, Color side)
{
    return score.is_mate && evaluation_for(score, side) < 0;
}

/* A pawn is not why a game is suddenly lost, and a queen not why it is a little worse. */
static bool explains_cost(int pawns, int cost)
{
    return pawns > 0 && cost >= pawns * LEAST_COST_OF_A_PAWN &&
           cost <= pawns * MOST_COST_OF_A_PAWN + MOST_COST_BESIDES;
}

static MoveText name_played(const Mistake *mistake)
{
    return san_format(&mistake->position, mistake->played, LANGUAGE_ENGLISH);
}

static bool takes_on(const Position *position, Move move, Square square)
{
    return position_victim(position, move) != NO_PIECE && move_to(move) == square;
}

/* A move has not missed a piece that it took itself, however badly, nor a gain when it wins half
 * as much, or loses more. */
static int missed_value(const Mistake *mistake, const Tactic *allowed, const Tactic *missed)
{
    if (missed->motif == MOTIF_NONE || -2 * allowed->gain.value >= missed->gain.value ||
        allowed->gain.value > missed->gain.value) {
        return 0;
    }
    for (size_t ply = 0; ply < missed->line.length; ply += 2) {
        if (takes_on(&mistake->position, mistake->played, move_to(missed->line.moves[ply]))) {
            return 0;
        }
    }
    return missed->gain.value;
}

static bool write_mate(const Mistake *mistake, const Tactic *allowed, const Tactic *missed,
                       Buffer *out)
{
    Color mover = mistake->position.turn;
    if (motif_is_mate(allowed->motif) && !is_mated(mistake->better.score, mover)) {
        sentence_write(VOICE_ALLOWS, name_played(mistake).text, allowed, out);
        return true;
    }
    /* That the win is gone matters more than how long it would have taken. */
    bool is_news =
        mistake->is_exact ? missed->motif == MOTIF_MATE_IN_ONE : motif_is_mate(missed->motif);
    if (is_news && !is_mated(mistake->refutation.score, opponent_of(mover))) {
        sentence_write(VOICE_MISSES, name_played(mistake).text, missed, out);
        return true;
    }
    return false;
}

static void write_missed_gain(const Mistake *mistake, const Tactic *missed, Buffer *out)
{
    const Position *position = &mistake->position;
    if (mistake->previous != NO_MOVE &&
        takes_on(position, missed->line.moves[0], move_to(mistake->previous))) {
        Square square = move_to(mistake->previous);
        buffer_printf(out, "Playing %s fails to take back the %s on %s.", name_played(mistake).text,
                      piece_name(position_type_at(position, square)), square_name(square));
    } else {
        sentence_write(VOICE_MISSES, name_played(mistake).text, missed, out);
    }
}

/* Whoever is left behind by more than a pawn must also stand worse, or else the engine sees a
 * sacrifice or a perpetual check. A capture on the first move speaks for itself. */
static bool score_agrees(const Position *base, const Tactic *tactic)
{
    Color winner = tactic->position.turn;
    int lead = smaller(outcome_material_lead(base, winner), 0) + tactic->gain.value;
    return lead <= 1 || tactic->gain.proof.length == 1 ||
           centipawns_for(tactic->line.score, winner) >= lead * LEAST_SCORE_OF_A_PAWN;
}

/* Only what the better line does better is the move's fault. */
static bool write_material(const Mistake *mistake, const Tactic *allowed, const Tactic *missed,
                           Buffer *out)
{
    int cost = cost_to(mistake->position.turn, mistake->better.score, mistake->refutation.score);
    int difference = allowed->gain.value + missed->gain.value;
    int lost = allowed->motif != MOTIF_NONE ? allowed->gain.value : 0;
    int not_won = missed_value(mistake, allowed, missed);
    bool is_loss = lost >= smaller(not_won, material_value(KNIGHT));
    int claimed = is_loss ? lost : not_won;
    if (claimed == 0 || 2 * difference < claimed ||
        !score_agrees(&mistake->position, is_loss ? allowed : missed) ||
        !(explains_cost(claimed, cost) || explains_cost(difference, cost))) {
        return false;
    }

    if (is_loss) {
        sentence_write(VOICE_ALLOWS, name_played(mistake).text, allowed, out);
    } else {
        write_missed_gain(mistake, missed, out);
    }
    return true;
}

/* A fork or a threat of mate that is simply parried is no reason, so the scores must show its
 * worth. Nor is one that the better move allows too. */
static Tactic answer_to(const Mistake *mistake, const Position *after)
{
    Evaluation score = mistake->refutation.score;
    Tactic answer = motif_of_first_move(after, &mistake->refutation);
    bool is_costly = cost_to(mistake->position.turn, mistake->better.score, score) >= TACTIC_SCORE;
    bool is_winning = centipawns_for(score, after->turn) >= TACTIC_SCORE;
    bool comes_anyway =
        mistake->better.length > 1 && mistake->better.moves[1] == answer.line.moves[0];
    if (is_costly && !comes_anyway && (is_winning || answer.motif == MOTIF_BARE_FORK)) {
        return answer;
    }
    return (Tactic){.position = *after, .line = mistake->refutation};
}

static const char *result_for(Evaluation score, Color side)
{
    int value = evaluation_for(score, side);
    if (value == 0) {
        return "draw";
    }
    return value > 0 ? "win" : "loss";
}

static void write_changed_result(const Mistake *mistake, Buffer *out)
{
    Color mover = mistake->position.turn;
    buffer_printf(out, "Playing %s turns a %s into a %s.", name_played(mistake).text,
                  result_for(mistake->better.score, mover),
                  result_for(mistake->refutation.score, mover));
}

void reason_for_mistake(const Mistake *mistake, Buffer *out)
{
    const Position *before = &mistake->position;
    Position after = *before;
    position_play(&after, mistake->played);
    Ending ending = outcome_ending(&after, 1);
    if (ending_is_automatic(ending)) {
        buffer_printf(out, "Playing %s ends the game in a draw by %s.", name_played(mistake).text,
                      ending_name(ending));
        return;
    }

    Tactic allowed = motif_find(before, &after, &mistake->refutation);
    Tactic missed = motif_find(before, before, &mistake->better);
    Tactic answer = answer_to(mistake, &after);
    bool is_only_a_pawn = larger(allowed.gain.value, missed.gain.value) <= 1;
    bool has_greater_reason = is_only_a_pawn && (mistake->is_exact || answer.motif != MOTIF_NONE);
    if (write_mate(mistake, &allowed, &missed, out) ||
        (!has_greater_reason && write_material(mistake, &allowed, &missed, out))) {
        return;
    }
    if (mistake->is_exact) {
        write_changed_result(mistake, out);
    } else if (mistake->refutation.length > 0) {
        sentence_write(VOICE_ALLOWS, name_played(mistake).text, &answer, out);
    }
}

/* To have the move is worth something in itself, so a threat that wins nothing must cost more. A
 * piece that cannot be saved is threatened, however little the pass adds to that. */
static bool is_threat(const Tactic *tactic, Evaluation before, Evaluation after, Color passer)
{
    int cost = cost_to(passer, before, after);
    if (tactic->motif == MOTIF_NONE) {
        return cost >= PAWN_SCORE && judge_move(before, after, passer) != FAULT_NONE;
    }
    return motif_is_mate(tactic->motif) || tactic->gain.value > 1 || cost >= PAWN_SCORE / 2;
}

bool reason_for_threat(const Position *position, Evaluation score, const EngineLine *line,
                       Buffer *out)
{
    Position passed = *position;
    position_play(&passed, NULL_MOVE);
    Tactic tactic = motif_find(&passed, &passed, line);
    if (line->length == 0 || !is_threat(&tactic, score, line->score, position->turn)) {
        buffer_printf(out, "%s has no threat.", color_name(passed.turn));
        return false;
    }
    if (tactic.motif == MOTIF_NONE) {
        tactic = motif_of_first_move(&passed, line);
    }
    sentence_write(VOICE_THREATENS, "", &tactic, out);
    return true;
}
