/* Walking a game's tree in PGN order. */
#include "game/walk.h"

#include <stdlib.h>

#include "base/memory.h"

/* `position` is a copy because growing the stack may move the original. */
static void begin_level(Walk *walk, NodeId first, Position position)
{
    walk->levels =
        memory_grow(walk->levels, &walk->level_capacity, walk->depth + 1, sizeof(WalkLevel));
    walk->levels[walk->depth] =
        (WalkLevel){.next = first, .alternative = NO_NODE, .position = position};
}

Walk walk_start(const Game *game, Language language, bool main_line_only)
{
    Walk walk = {.game = game, .language = language, .main_line_only = main_line_only};
    begin_level(&walk, game_node(game, ROOT_NODE)->child, game->start);
    return walk;
}

void walk_free(Walk *walk)
{
    free(walk->levels);
    walk->levels = NULL;
}

static void visit_move(Walk *walk, WalkLevel *level)
{
    const Node *node = game_node(walk->game, level->next);
    /* The siblings of a variation's first move are the business of the level above. */
    if (node->sibling != NO_NODE && !walk->main_line_only &&
        game_node(walk->game, node->parent)->child == level->next) {
        level->alternative = node->sibling;
        level->branch = level->position;
    }

    walk->node = level->next;
    walk->mover = level->position.turn;
    walk->move_number = level->position.move_number;
    san_write_and_play(&walk->san, &level->position, node->move, walk->language);
    level->next = node->child;
}

WalkStep walk_next(Walk *walk)
{
    WalkLevel *level = &walk->levels[walk->depth];
    if (level->alternative != NO_NODE) {
        walk->node = level->alternative;
        level->alternative = game_node(walk->game, walk->node)->sibling;
        walk->depth++;
        begin_level(walk, walk->node, level->branch);
        return WALK_OPEN_VARIATION;
    }
    if (level->next != NO_NODE) {
        visit_move(walk, level);
        return WALK_MOVE;
    }
    if (walk->depth > 0) {
        walk->depth--;
        return WALK_CLOSE_VARIATION;
    }
    return WALK_END;
}

void walk_skip_variation(Walk *walk)
{
    walk->levels[walk->depth].next = NO_NODE;
}
