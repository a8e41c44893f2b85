/* A game as a position to solve, for the worksheet and the web page. */
#ifndef TABIYA_EXPORT_EXERCISE_H
#define TABIYA_EXPORT_EXERCISE_H

#include "game/game.h"

typedef struct {
    Game game; /* a copy, in which EPD's solution has become moves */
    Color solver;
    NodeId start; /* the root, or the first move if that is the opponent's */
    bool is_flipped;
    bool has_equal_first_moves; /* they are EPD's best moves */
} Exercise;

/* Whether the tags make the game's moves an answer to be found. */
bool exercise_is_meant(const Game *game);

/* End with game_free() of its game. */
Exercise exercise_of(const Game *game);

/* The operands of one of the EPD operations that the game came with; empty if it has none. */
Slice exercise_operands(const Game *game, const char *opcode);

/* "Mate in 3.", if its EPD says so. */
void exercise_add_goal(const Game *game, Buffer *out);

#endif
