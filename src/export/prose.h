/* A game's comments as people read them: without commands, and without requests for diagrams. */
#ifndef TABIYA_EXPORT_PROSE_H
#define TABIYA_EXPORT_PROSE_H

#include "game/game.h"

typedef struct {
    NodeId node;
    CommentPlace place;
} CommentAt;

static inline bool comment_is_at(CommentAt at, NodeId node, CommentPlace place)
{
    return at.node == node && at.place == place;
}

/* Returns whether the comment asked for a diagram. */
bool prose_add(const char *comment, Buffer *out);

/* The same for a comment of the game. The root's comes without what belongs to the preamble. */
bool prose_add_comment(const Game *game, NodeId node, CommentPlace place, Buffer *out);

/* Appends the words that introduce the game or ask an exercise's question. False if it has none. */
bool prose_add_preamble(const Game *game, Buffer *out);

#endif
