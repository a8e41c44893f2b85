/* Iterative deepening and time management. */
#include "engine/think.h"

#include <stdlib.h>

#include "base/clamp.h"

enum {
    OVERHEAD_MS = 20, /* between our move and the opponent's clock starting */
    USUAL_MOVES_TO_GO = 24,
    FIRST_WINDOW = 20,
    WINDOW_DEPTH = 4,
};

typedef struct {
    Milliseconds usual; /* no new depth is begun after this */
    Milliseconds most;
} Budget;

static Budget budget_for(const ThinkLimits *limits)
{
    Budget budget = {NEVER, limits->move_time > 0 ? limits->move_time : NEVER};
    if (limits->has_clock) {
        Milliseconds left = limits->time_left > OVERHEAD_MS ? limits->time_left - OVERHEAD_MS : 1;
        int moves = limits->moves_to_go > 0 && limits->moves_to_go < USUAL_MOVES_TO_GO
                        ? limits->moves_to_go
                        : USUAL_MOVES_TO_GO;
        Milliseconds share = left / moves + limits->increment * 3 / 4;
        budget.most = earlier_of(budget.most, earlier_of(share * 3, left * 3 / 5));
        budget.usual = earlier_of(share * 3 / 5, budget.most);
    }
    return budget;
}

/* A narrow window round the last score makes for a quicker search, as long as it holds. */
static int search_with_window(Search *search, int depth, int expected, Variation *line)
{
    int width =
        depth >= WINDOW_DEPTH && !score_is_mate(expected) ? FIRST_WINDOW : 2 * SCORE_INFINITE;
    int alpha = expected - width;
    int beta = expected + width;
    for (;; width *= 2) {
        alpha = larger(alpha, -SCORE_INFINITE);
        beta = smaller(beta, SCORE_INFINITE);
        int score = search_root(search, depth, alpha, beta);
        if (search->frames[0].best_line.length > 0) {
            *line = search->frames[0].best_line; /* even a stopped search has proved this much */
        }
        if (search->is_stopped || (score > alpha && score < beta)) {
            return score;
        }
        alpha = score <= alpha ? score - width : alpha;
        beta = score >= beta ? score + width : beta;
    }
}

static void remove_move(MoveList *list, Move move)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->moves[i] == move) {
            list->moves[i] = list->moves[--list->count];
        }
    }
}

void think_insert_by_score(Candidate *candidates, size_t count, const Candidate *added)
{
    for (; count > 0 && candidates[count - 1].score < added->score; count--) {
        candidates[count] = candidates[count - 1];
    }
    candidates[count] = *added;
}

/* Each line is the best of the moves that the lines before it have left. A depth that is cut short
 * is dropped, unless there is only one line and so nothing to mix its result with. */
static void deepen(Search *search, const MoveList *moves, size_t lines, int depth,
                   ThinkResult *result)
{
    Candidate found[MOST_MOVES];
    search->root_moves = *moves;
    for (size_t rank = 0; rank < lines; rank++) {
        Candidate candidate = rank < result->count ? result->candidates[rank] : (Candidate){0};
        candidate.score = search_with_window(search, depth, candidate.score, &candidate.line);
        candidate.depth = depth;
        if (search->is_stopped) {
            if (lines == 1) {
                result->candidates[0].line = candidate.line;
            }
            return;
        }
        think_insert_by_score(found, rank, &candidate);
        remove_move(&search->root_moves, candidate.line.moves[0]);
    }

    for (result->count = 0; result->count < lines; result->count++) {
        result->candidates[result->count] = found[result->count];
    }
}

/* A best move that keeps changing earns more time, and one that never does, less. */
static bool is_time_to_move(Budget budget, const ThinkResult *result, int steady_depths,
                            size_t choices)
{
    static const int PER_CENT[] = {160, 125, 105, 90, 80};
    if (budget.usual == NEVER) {
        return false;
    }
    return choices == 1 ||
           result->elapsed * 100 >= budget.usual * PER_CENT[smaller(steady_depths, 4)];
}

/* Deeper than a mate is long, there is no quicker one to find. */
static bool is_mate_certain(const Candidate *worst)
{
    return score_is_mate(worst->score) && worst->depth > 2 * (SCORE_MATE - abs(worst->score)) + 4;
}

void think(Search *search, const ThinkLimits *limits, ResultListener *listener, ThinkResult *result)
{
    Milliseconds start = monotonic_now();
    Budget budget = budget_for(limits);
    MoveList moves = limits->only_moves;
    if (moves.count == 0) {
        movegen_legal(&search->frames[0].position, &moves);
    }

    search->nodes = 0;
    search->node_limit = limits->nodes > 0 ? limits->nodes : UINT64_MAX;
    search->deadline = budget.most != NEVER ? start + budget.most : NEVER;
    search->is_stopped = false;
    search->table.age++;
    result->count = 0;

    size_t lines = limits->lines < moves.count ? limits->lines : moves.count;
    int last_depth =
        limits->depth > 0 && limits->depth < MOST_PLIES ? limits->depth : MOST_PLIES - 1;
    int steady_depths = 0;
    for (int depth = 1; depth <= last_depth && lines > 0 && !search->is_stopped; depth++) {
        Move before = result->count > 0 ? result->candidates[0].line.moves[0] : NO_MOVE;
        deepen(search, &moves, lines, depth, result);
        steady_depths = result->candidates[0].line.moves[0] == before ? steady_depths + 1 : 0;
        result->elapsed = monotonic_now() - start;
        if (listener != NULL) {
            listener(result, search->context);
        }
        if (is_time_to_move(budget, result, steady_depths, moves.count) ||
            is_mate_certain(&result->candidates[lines - 1])) {
            break;
        }
    }
}
