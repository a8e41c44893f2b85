/* Looking for a position in one game. */
#include "query/pattern.h"

NodeId pattern_find(const PositionPattern *pattern, const Game *game)
{
    Position position = game->start;
    NodeId node = ROOT_NODE;
    while (!pattern_matches(pattern, &position)) {
        node = game_node(game, node)->child;
        if (node == NO_NODE || !pattern_is_reachable(pattern, &position)) {
            return NO_NODE;
        }
        position_play(&position, game_node(game, node)->move);
    }
    return node;
}
