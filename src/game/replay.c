/* Finding the path to a node. */
#include "game/replay.h"

#include <stdlib.h>

#include "base/memory.h"

Replay replay_to(const Game *game, NodeId node)
{
    Replay replay = replay_main_line(game);
    size_t capacity = 0;
    replay.path = memory_grow(NULL, &capacity, 1, sizeof node);
    for (; node != ROOT_NODE; node = game_node(game, node)->parent) {
        replay.path = memory_grow(replay.path, &capacity, replay.left + 1, sizeof node);
        replay.path[replay.left++] = node;
    }
    return replay;
}

void replay_free(Replay *replay)
{
    free(replay->path);
    replay->path = NULL;
}
