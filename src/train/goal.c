/* Judging play towards a goal: by the rules first, then by proof, and last by an engine's score. */
#include "train/goal.h"

#include "base/clamp.h"
#include "chess/movegen.h"
#include "game/line.h"
#include "game/tags.h"
#include "pgn/epd.h"
#include "train/mate_search.h"
#include "train/theory.h"

enum { MOVES_TO_HOLD = 20 };

/* In pawns: a queen against two of them. */
enum { DECISIVE_LEAD = 7 };

/* In centipawns, for the attacker. The built-in engine gives a drawn rook ending up to about 300,
 * and a won one as little as 330, so the scores between these limits prove nothing. */
enum {
    DRAWN_SCORE = 30,
    DRAWISH_SCORE = 110, /* counts as drawn after a collapse */
    COLLAPSE = 250,
    WINNING_MARGIN = 280, /* beyond the material */
    PAWN_SCORE = 100,
    MATE_SCORE = 100000,
};

Goal goal_of(const Game *game)
{
    int moves = epd_moves_to_mate(epd_operations(game));
    return (Goal){moves > 0 ? GOAL_MATE : GOAL_NONE, moves};
}

/* The side that plays for a win. */
static Color attacker_of(Goal goal, const Game *game)
{
    return goal.kind == GOAL_HOLD ? opponent_of(game->start.turn) : game->start.turn;
}

/* The student's, up to and including `node`. */
static int moves_made(const Game *game, NodeId node)
{
    return (int)((line_length(game, node) + 1) / 2);
}

static int moves_left(Goal goal, const Game *game, NodeId node)
{
    return goal.moves - moves_made(game, node);
}

/* Whether a new queen has outlived the reply, with nothing left that could match her. */
static bool has_queened(const Position *start, const Position *position)
{
    Color student = start->turn;
    Color defender = opponent_of(student);
    Bitboard last_ranks =
        rank_bits(relative_rank(defender, RANK_6)) | rank_bits(relative_rank(defender, RANK_7));
    Bitboard rivals = position_pieces(position, defender, QUEEN) |
                      (position_pieces(position, defender, PAWN) & last_ranks);
    return position_pieces(start, student, QUEEN) == 0 &&
           position_pieces(position, student, QUEEN) != 0 && position->turn == student &&
           !position_in_check(position) && rivals == 0 &&
           outcome_material_lead(position, student) >= DECISIVE_LEAD;
}

static bool has_become_trivial(const Position *start, const Position *position)
{
    Color student = start->turn;
    if (theory_is_basic_mate(position, student)) {
        return !theory_is_basic_mate(start, student) &&
               theory_proof(position, student) == PROOF_WIN;
    }
    return has_queened(start, position);
}

static bool has_held(const Game *game, NodeId node, const Position *position)
{
    Color attacker = opponent_of(game->start.turn);
    bool is_over =
        !theory_has_winning_material(position, attacker) || moves_made(game, node) >= MOVES_TO_HOLD;
    return is_over && theory_proof(position, attacker) != PROOF_WIN;
}

GoalState goal_state(Goal goal, const Game *game, NodeId node)
{
    if (goal.kind == GOAL_NONE) {
        return GOAL_OPEN;
    }
    Position position = line_position(game, node);
    Ending ending = line_ending(game, node);
    if (ending == ENDING_CHECKMATE) {
        return position.turn == game->start.turn ? GOAL_MISSED : GOAL_REACHED;
    }
    if (ending != ENDING_NONE) {
        return goal.kind == GOAL_HOLD ? GOAL_REACHED : GOAL_MISSED;
    }
    switch (goal.kind) {
    case GOAL_MATE:
        return moves_left(goal, game, node) > 0 ? GOAL_OPEN : GOAL_MISSED;
    case GOAL_WIN:
        return has_become_trivial(&game->start, &position) ? GOAL_REACHED : GOAL_OPEN;
    default:
        return has_held(game, node, &position) ? GOAL_REACHED : GOAL_OPEN;
    }
}

static int centipawns_for(Evaluation score, Color player)
{
    int value = evaluation_for(score, player);
    if (score.is_mate) {
        return value > 0 ? MATE_SCORE : -MATE_SCORE;
    }
    return value;
}

/* An engine's mate is real, but it may not be the shortest, so a longer one refutes nothing. */
static Proof prove_mate(Goal goal, const Game *game, NodeId node, Evaluation score)
{
    Color student = game->start.turn;
    int moves = moves_left(goal, game, node);
    int found = score.is_mate ? evaluation_for(score, student) : 0;
    if (found < 0) {
        return PROOF_NO_WIN;
    }
    if (found > 0 && found <= moves) {
        return PROOF_WIN;
    }
    Position position = line_position(game, node);
    return mate_search(&position, student, moves);
}

static Proof prove(Goal goal, const Game *game, NodeId node, Evaluation score)
{
    if (goal.kind == GOAL_MATE) {
        return prove_mate(goal, game, node, score);
    }
    Position position = line_position(game, node);
    return theory_proof(&position, attacker_of(goal, game));
}

/* An engine counts the attacker's extra material even where it cannot win. */
static int winning_score(const Game *game, Color attacker)
{
    return larger(outcome_material_lead(&game->start, attacker), 1) * PAWN_SCORE + WINNING_MARGIN;
}

/* A win counts as gone at a score of `drawn_score` or less. */
static bool has_gone(Goal goal, const Game *game, NodeId node, Evaluation score, int drawn_score)
{
    GoalState state = goal_state(goal, game, node);
    if (goal.kind == GOAL_NONE || state != GOAL_OPEN) {
        return state == GOAL_MISSED;
    }
    Proof proof = prove(goal, game, node, score);
    if (proof != PROOF_UNKNOWN || goal.kind == GOAL_MATE) {
        return proof == (goal.kind == GOAL_HOLD ? PROOF_WIN : PROOF_NO_WIN);
    }
    Color attacker = attacker_of(goal, game);
    int value = centipawns_for(score, attacker);
    return goal.kind == GOAL_HOLD ? value >= winning_score(game, attacker) : value <= drawn_score;
}

bool goal_is_lost(Goal goal, const Game *game, NodeId node, Evaluation score)
{
    return has_gone(goal, game, node, score, DRAWN_SCORE);
}

bool goal_slips(Goal goal, const Game *game, NodeId node, Evaluation before, Evaluation after)
{
    Color student = game->start.turn;
    bool has_collapsed =
        centipawns_for(before, student) - centipawns_for(after, student) >= COLLAPSE;
    return has_gone(goal, game, node, after, has_collapsed ? DRAWISH_SCORE : DRAWN_SCORE) &&
           !goal_is_lost(goal, game, game_node(game, node)->parent, before);
}

Move goal_known_move(Goal goal, const Game *game, NodeId node, Move suggested)
{
    Position position = line_position(game, node);
    MoveList legal;
    movegen_legal(&position, &legal);
    if (goal.kind == GOAL_NONE || !move_list_has(&legal, suggested)) {
        return suggested;
    }
    if (goal.kind != GOAL_MATE) {
        return theory_move(&position, attacker_of(goal, game), suggested);
    }
    int moves = moves_left(goal, game, node);
    return position.turn == game->start.turn ? mate_search_attack(&position, moves, suggested)
                                             : mate_search_defence(&position, moves, suggested);
}
