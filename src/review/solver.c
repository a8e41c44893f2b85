/* Telling a puzzle's solver from its moves. */
#include "review/solver.h"

#include "game/line.h"
#include "game/tags.h"
#include "review/notes.h"

/* A solution ends with the solver's move, so only a line of even length can be the other side's.
 * Its length alone proves nothing, since many end with a forced reply. */
Color solver_of(const Game *game)
{
    Color second = opponent_of(game->start.turn);
    NodeId end = line_end(game, ROOT_NODE);
    Position last = line_position(game, end);
    if (end == ROOT_NODE || last.turn == second) {
        return game->start.turn;
    }
    Color oriented = WHITE;
    NodeId first = game_node(game, ROOT_NODE)->child;
    NodeId alternative = game_node(game, first)->sibling;
    bool has_alternative = alternative != NO_NODE && alternative != review_better_line(game, first);
    bool is_lost = outcome_is_checkmate(&last) || game_result(game) == result_win_for(second) ||
                   review_fault_of(game, first) >= FAULT_MISTAKE;
    bool is_turned = game_orientation(game, &oriented) && oriented == second;
    return is_turned || (is_lost && !has_alternative) ? second : game->start.turn;
}
