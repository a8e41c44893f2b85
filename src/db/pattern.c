/* Looking for a position in one game. */
#include "db/pattern.h"

bool pattern_matches(const PositionPattern *pattern, const Position *position)
{
    const Position *wanted = &pattern->position;
    return position->by_color[WHITE] == wanted->by_color[WHITE] &&
           memcmp(position->by_type, wanted->by_type, sizeof wanted->by_type) == 0 &&
           (pattern->fields < 2 || position->turn == wanted->turn) &&
           (pattern->fields < 3 || position->castling_rooks == wanted->castling_rooks) &&
           (pattern->fields < 4 || position->en_passant == wanted->en_passant);
}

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
