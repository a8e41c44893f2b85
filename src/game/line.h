/* Questions about the line of play that leads to a node, or goes on from it. */
#ifndef TABIYA_GAME_LINE_H
#define TABIYA_GAME_LINE_H

#include "chess/san.h"
#include "game/game.h"

typedef struct {
    Move *moves;
    size_t count;
} Line;

/* The moves from the start to `node`. The caller frees `moves`. */
Line line_to(const Game *game, NodeId node);

/* How many moves that is. */
size_t line_length(const Game *game, NodeId node);

/* How many moves the main line has. */
size_t line_main_length(const Game *game);

/* The position after the move of `node`. */
Position line_position(const Game *game, NodeId node);

/* How many times that position has occurred on the way to it, this time included. */
int line_occurrences(const Game *game, NodeId node);

/* How that position ends the game or could, given the repetitions on the way to it. */
Ending line_ending(const Game *game, NodeId node);

/* The main continuation's move, or NO_MOVE. */
static inline Move line_next_move(const Game *game, NodeId node)
{
    NodeId child = game_node(game, node)->child;
    return child != NO_NODE ? game_node(game, child)->move : NO_MOVE;
}

/* The last node reached by main continuations from `node`. */
NodeId line_end(const Game *game, NodeId node);

/* The first move of the innermost variation that holds `node`, or NO_NODE on the main line. */
NodeId line_variation_start(const Game *game, NodeId node);

/* `node` if it is on the main line; otherwise the move there that its variation would replace. */
NodeId line_main_move(const Game *game, NodeId node);

/* The next node in a walk over the whole tree, parents first; NO_NODE after the last. */
NodeId line_next_in_tree(const Game *game, NodeId node);

/* The alternative after `node`, or else the first alternative to the move after it; or NO_NODE. */
NodeId line_next_alternative(const Game *game, NodeId node);

/* The alternative that comes just before `node`, or NO_NODE. */
NodeId line_previous_sibling(const Game *game, NodeId node);

typedef struct {
    char text[32];
} NumberedMove;

/* "14. Nf3" or "14... Nf6". */
NumberedMove numbered_move(const Position *position, Move move, Language language);

/* The same for the move of `node`, which is not the root. */
NumberedMove line_numbered_move(const Game *game, NodeId node, Language language);

/* Appends the main line after `from`, up to `to`: "1. e4 e5 2. Nf3". */
void line_write_moves(const Game *game, NodeId from, NodeId to, Language language, Buffer *out);

#endif
