/* Looking for a position in one game. */
#include "query/pattern.h"

#include "game/replay.h"

NodeId pattern_find(const PositionPattern *pattern, const Game *game)
{
    Replay replay = replay_main_line(game);
    while (!pattern_matches(pattern, &replay.position)) {
        if (!pattern_is_reachable(pattern, &replay.position) || !replay_step(&replay)) {
            return NO_NODE;
        }
    }
    return replay.node;
}
