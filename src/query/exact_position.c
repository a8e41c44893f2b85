/* Looking for a position in one game. */
#include "query/exact_position.h"

#include "game/replay.h"

NodeId exact_position_find(const ExactPosition *sought, const Game *game)
{
    Replay replay = replay_main_line(game);
    while (!exact_position_matches(sought, &replay.position)) {
        if (!exact_position_is_reachable(sought, &replay.position) || !replay_step(&replay)) {
            return NO_NODE;
        }
    }
    return replay.node;
}
