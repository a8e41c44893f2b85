/* Positions and moves in words, for those who listen to the screen. */
#ifndef TABIYA_DRAW_DESCRIBE_H
#define TABIYA_DRAW_DESCRIBE_H

#include "chess/setup.h"
#include "game/game.h"

/* Appends a line for each side: "White: king on e1; pawns on a2 and b2." */
void describe_position(const Position *position, Buffer *out);
void describe_setup(const Setup *setup, Buffer *out);

/* Appends a line on the move of `node`, which is not the root, with the meaning of its glyphs:
 * "Move 4: White knight from f3 takes pawn on e5." */
void describe_move(const Game *game, NodeId node, Buffer *out);

#endif
