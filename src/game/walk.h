/* Visits a game's moves in the order that PGN writes them, without recursion: a move, its
 * alternatives one by one, and then the move after it. */
#ifndef TABIYA_GAME_WALK_H
#define TABIYA_GAME_WALK_H

#include "chess/san.h"
#include "game/game.h"

typedef enum { WALK_MOVE, WALK_OPEN_VARIATION, WALK_CLOSE_VARIATION, WALK_END } WalkStep;

/* One line being walked. */
typedef struct {
    NodeId next;        /* its next move */
    NodeId alternative; /* the next variation on the move just visited */
    Position position;  /* before `next` */
    Position branch;    /* before the move just visited, if that has alternatives */
} WalkLevel;

typedef struct {
    /* After WALK_MOVE these describe the move. After WALK_OPEN_VARIATION, `node` is its first. */
    NodeId node;
    MoveText san;
    Color mover;
    int move_number;
    size_t depth; /* 0 on the main line */

    const Game *game;
    Language language;
    bool main_line_only;
    WalkLevel *levels;
    size_t level_capacity;
} Walk;

/* The game must not change during the walk. End with walk_free(). */
Walk walk_start(const Game *game, Language language, bool main_line_only);
void walk_free(Walk *walk);

WalkStep walk_next(Walk *walk);

/* After WALK_OPEN_VARIATION, or its first move: the next step will close the variation. */
void walk_skip_variation(Walk *walk);

/* The position after the move just visited. */
static inline const Position *walk_position(const Walk *walk)
{
    return &walk->levels[walk->depth].position;
}

#endif
