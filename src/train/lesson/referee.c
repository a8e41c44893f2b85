/* Two short searches, and what follows from their scores. */
#include "train/lesson/referee.h"

#include "base/clamp.h"
#include "game/line.h"

enum {
    LONGEST_SEARCH_MS = 1000, /* for an engine that counts its nodes slowly */
    REFUTATION_PLIES = 3,

    /* A move is as good if it loses no more than either of these. */
    TOLERATED_CENTIPAWNS = 30,
    TOLERATED_PERCENT = 10,
};

bool referee_is_needed(const Lesson *lesson, Move move)
{
    const Drill *drill = &lesson->drill;
    if (drill->kind == DRILL_GOAL) {
        return move != NULL_MOVE;
    }
    return drill->kind != DRILL_REPERTOIRE && drill->kind != DRILL_CARD &&
           drill_is_unknown_move(drill, move);
}

static void search(const Referee *referee, NodeId node, Engine *engine)
{
    engine_search(engine, &referee->game, node, referee->limits, 1);
}

static NodeId find_or_add(Game *game, NodeId parent, Move move)
{
    NodeId node = game_find_move(game, parent, move);
    return node != NO_NODE ? node : game_add_move(game, parent, move);
}

Referee referee_start(const Lesson *lesson, Move move, Engine *engine, bool is_built_in)
{
    NodeId here = lesson->drill.node;
    Referee referee = {true, move, game_clone(&lesson->drill.game), .tried = here,
                       .compared = here};
    referee.limits = (SearchLimits){.nodes = GOAL_SEARCH_NODES,
                                    .move_time = is_built_in ? 0 : LONGEST_SEARCH_MS};
    if (move != NO_MOVE) {
        referee.tried = find_or_add(&referee.game, here, move);
        referee.compared = NO_NODE;
    }
    search(&referee, referee.tried, engine);
    return referee;
}

void referee_free(Referee *referee)
{
    game_free(&referee->game);
    *referee = (Referee){0};
}

/* Engines give no score where the game is over, and some give none for a forced move. */
static PositionScore score_of(const SearchReport *report)
{
    if (report->best == NO_MOVE) {
        bool is_mate = position_in_check(&report->position);
        int winner = report->position.turn == WHITE ? -1 : 1;
        return (PositionScore){.has_score = true, .best.score = {is_mate, is_mate ? winner : 0}};
    }
    PositionScore score = {.has_score = report->line_count > 0, .best = report->lines[0]};
    if (!score.has_score || score.best.moves[0] != report->best) {
        score.best.moves[0] = report->best;
        score.best.length = 1;
    }
    return score;
}

/* A short search may not see the point of a puzzle's first move, so its last is compared. */
static NodeId node_to_compare(Referee *referee, const Lesson *lesson)
{
    const Drill *drill = &lesson->drill;
    if (drill->kind != DRILL_GOAL) {
        return drill->kind == DRILL_PUZZLE ? drill_line(drill)->end : drill_expected(drill);
    }
    if (goal_state(lesson->goal, &referee->game, referee->tried) != GOAL_OPEN) {
        return NO_NODE;
    }
    Move reply = goal_known_move(lesson->goal, &referee->game, referee->tried,
                                 referee->after_tried.best.moves[0]);
    if (reply != referee->after_tried.best.moves[0]) {
        referee->after_tried.best.moves[0] = reply;
        referee->after_tried.best.length = 1;
    }
    return find_or_add(&referee->game, referee->tried, reply);
}

void referee_advance(Referee *referee, const Lesson *lesson, Engine *engine)
{
    while (referee->is_busy && engine_report(engine)->is_done) {
        if (referee->compared != NO_NODE) {
            referee->after_compared = score_of(engine_report(engine));
            referee->is_busy = false;
            return;
        }
        referee->after_tried = score_of(engine_report(engine));
        referee->compared = node_to_compare(referee, lesson);
        referee->is_busy = referee->compared != NO_NODE;
        if (referee->is_busy) {
            search(referee, referee->compared, engine);
        }
    }
}

bool referee_finds_as_good(const Referee *referee)
{
    if (!referee->after_tried.has_score || !referee->after_compared.has_score) {
        return false;
    }
    Color student = opponent_of(line_position(&referee->game, referee->tried).turn);
    Evaluation tried = referee->after_tried.best.score;
    Evaluation solution = referee->after_compared.best.score;
    int own = evaluation_for(tried, student);
    int best = evaluation_for(solution, student);
    if (tried.is_mate || solution.is_mate) {
        return (tried.is_mate && own > 0) || (solution.is_mate && best < 0);
    }
    return best - own <= larger(TOLERATED_CENTIPAWNS, best * TOLERATED_PERCENT / 100);
}

/* What the board says after the move and any reply. */
static GoalState state_on_board(const Referee *referee, const Lesson *lesson)
{
    NodeId last = referee->compared != NO_NODE ? referee->compared : referee->tried;
    return goal_state(lesson->goal, &referee->game, last);
}

/* If the engine's own move fails, no other would have done. */
bool referee_finds_slip(const Referee *referee, const Lesson *lesson)
{
    const Drill *drill = &lesson->drill;
    if (referee->move == game_node(&drill->game, drill_expected(drill))->move) {
        return false;
    }
    GoalState state = state_on_board(referee, lesson);
    if (state != GOAL_OPEN) {
        return state == GOAL_MISSED;
    }
    return referee->after_tried.has_score &&
           goal_slips(lesson->goal, &referee->game, referee->tried, lesson->baseline,
                      referee->after_tried.best.score);
}

static GoalState final_state(const Referee *referee, const Lesson *lesson)
{
    if (referee->move == NO_MOVE) {
        return GOAL_OPEN;
    }
    GoalState state = state_on_board(referee, lesson);
    bool is_lost = state == GOAL_OPEN && referee->after_compared.has_score &&
                   goal_is_lost(lesson->goal, &referee->game, referee->compared,
                                referee->after_compared.best.score);
    return is_lost ? GOAL_MISSED : state;
}

void referee_extend_line(const Referee *referee, Lesson *lesson)
{
    Drill *drill = &lesson->drill;
    game_free(&drill->game);
    drill->game = game_clone(&referee->game);
    lesson->goal_state = final_state(referee, lesson);
    if (lesson->goal_state != GOAL_OPEN) {
        drill_redirect(drill, referee->tried);
        return;
    }

    const PositionScore *next = &referee->after_compared;
    Move best = goal_known_move(lesson->goal, &drill->game, referee->compared, next->best.moves[0]);
    drill_redirect(drill, find_or_add(&drill->game, referee->compared, best));
    lesson->baseline = next->has_score ? next->best.score : lesson->baseline;
    lesson->has_baseline = true;
}

Move referee_refutation(const Referee *referee)
{
    const EngineLine *line = &referee->after_tried.best;
    return line->length > 0 ? line->moves[0] : NO_MOVE;
}

void referee_write_refutation(const Referee *referee, const Lesson *lesson, Language language,
                              Buffer *out)
{
    const EngineLine *line = &referee->after_tried.best;
    Ending ending = line_ending(&referee->game, referee->tried);
    if (ending != ENDING_NONE) {
        buffer_printf(out, "That is a draw by %s", ending_name(ending));
        return;
    }
    if (line->length == 0) {
        return;
    }
    Game game = game_new();
    game.start = line_position(&referee->game, referee->tried);
    size_t length = line->length < REFUTATION_PLIES ? line->length : REFUTATION_PLIES;
    NodeId end = game_extend_line(&game, line->moves, length);
    buffer_add(out, "The engine answers ");
    line_write_moves(&game, ROOT_NODE, end, language, out);
    if (referee->after_tried.has_score &&
        (line->score.is_mate || lesson->drill.kind != DRILL_GOAL)) {
        buffer_printf(out, " (%s)", evaluation_format(line->score).text);
    }
    game_free(&game);
}
