/* Testing a game's moves and comments against a condition. */
#include <limits.h>

#include "base/fold.h"
#include "game/embedded.h"
#include "game/line.h"
#include "query/condition.h"

/* Several may be true of one position, so this does not ask which of them ends the game. */
static bool ends_by(const Game *game, Ending ending)
{
    NodeId end = line_end(game, ROOT_NODE);
    if (ending == ENDING_THREEFOLD) {
        return line_occurrences(game, end) >= 3;
    }
    Position last = line_position(game, end);
    if (ending == ENDING_FIFTY_MOVES) {
        return last.halfmove_clock >= FIFTY_MOVES && !outcome_is_checkmate(&last);
    }
    if (ending == ENDING_DEAD_MATERIAL) {
        return !outcome_can_mate(&last, WHITE) && !outcome_can_mate(&last, BLACK);
    }
    return outcome_ending(&last, 1) == ending;
}

static bool has_comment(const Game *game, const char *folded)
{
    bool found = false;
    for (NodeId node = ROOT_NODE; node != NO_NODE && !found; node = line_next_in_tree(game, node)) {
        for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
            const char *comment = game_comment(game, node, place);
            found |= comment[0] != '\0' && fold_contains(comment, folded);
        }
    }
    return found;
}

/* A mate is beyond every number. */
static bool has_score(const Condition *condition, const Game *game, NodeId node)
{
    Evaluation score;
    if (!embedded_evaluation(game, node, &score) || (score.is_mate && score.value == 0)) {
        return false;
    }
    int beyond = score.value > 0 ? INT_MAX : INT_MIN;
    int centipawns = score.is_mate ? beyond : score.value;
    return condition_accepts_range(condition, (Range){centipawns, centipawns});
}

static NodeId find_score(const Condition *condition, const Game *game, bool in_variations)
{
    NodeId node = ROOT_NODE;
    while (node != NO_NODE && !has_score(condition, game, node)) {
        node = in_variations ? line_next_in_tree(game, node) : game_node(game, node)->child;
    }
    return node;
}

/* The main line comes before every variation. */
static NodeId earlier_node(const Game *game, NodeId first, NodeId second)
{
    if (first == NO_NODE || second == NO_NODE) {
        return first == NO_NODE ? second : first;
    }
    bool is_first_main = line_variation_start(game, first) == NO_NODE;
    if (is_first_main != (line_variation_start(game, second) == NO_NODE)) {
        return is_first_main ? first : second;
    }
    return line_length(game, second) < line_length(game, first) ? second : first;
}

NodeId condition_find(const Condition *condition, const Game *game, bool in_variations)
{
    if (condition->kind == FILTER_SCORE) {
        return find_score(condition, game, in_variations);
    }
    NodeId found = NO_NODE;
    for (size_t i = 0; i < condition->target_count; i++) {
        found = earlier_node(game, found, target_find(&condition->targets[i], game, in_variations));
    }
    return found;
}

bool condition_accepts_moves(const Condition *condition, const Game *game, bool in_variations)
{
    switch (condition->kind) {
    case FILTER_PLIES:
        return condition_accepts_count(condition, line_main_length(game));
    case FILTER_ENDS:
        return ends_by(game, condition->ending);
    case FILTER_COMMENT:
        return has_comment(game, condition->text);
    default:
        return condition_find(condition, game, in_variations) != NO_NODE;
    }
}
