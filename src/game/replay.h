/* Playing through a line, a move at a time:
 *
 *     Replay replay = replay_to(game, node);
 *     while (replay_step(&replay)) { ... replay.position ... }
 *     replay_free(&replay); */
#ifndef TABIYA_GAME_REPLAY_H
#define TABIYA_GAME_REPLAY_H

#include "game/game.h"

typedef struct {
    const Game *game;
    NodeId node;
    Position position; /* after `node` */
    NodeId *path;      /* the nodes still to come, last first; NULL along the main line */
    size_t left;
} Replay;

/* From the start to `node`. */
Replay replay_to(const Game *game, NodeId node);
void replay_free(Replay *replay);

/* From the start to the end of the main line. It needs no freeing. */
static inline Replay replay_main_line(const Game *game)
{
    return (Replay){.game = game, .node = ROOT_NODE, .position = game->start};
}

/* NO_NODE at the end. */
static inline NodeId replay_next_node(const Replay *replay)
{
    if (replay->path == NULL) {
        return game_node(replay->game, replay->node)->child;
    }
    return replay->left > 0 ? replay->path[replay->left - 1] : NO_NODE;
}

/* NO_MOVE at the end. */
static inline Move replay_next_move(const Replay *replay)
{
    NodeId next = replay_next_node(replay);
    return next != NO_NODE ? game_node(replay->game, next)->move : NO_MOVE;
}

/* Plays that move. False at the end. */
static inline bool replay_step(Replay *replay)
{
    NodeId next = replay_next_node(replay);
    if (next == NO_NODE) {
        return false;
    }
    replay->node = next;
    replay->left -= replay->path != NULL;
    position_play(&replay->position, game_node(replay->game, next)->move);
    return true;
}

#endif
