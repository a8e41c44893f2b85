/* A game as a position to solve, for the web page and for paper. */
#ifndef TABIYA_EXPORT_EXERCISE_H
#define TABIYA_EXPORT_EXERCISE_H

#include "chess/names.h"
#include "export/prose.h"
#include "pgn/writer.h"

typedef struct {
    Game game; /* a copy, in which EPD's solution has become moves */
    Color solver;
    NodeId start; /* the root, or the first move if that is the opponent's */
    bool is_flipped;
    bool has_equal_first_moves; /* they are EPD's best moves */
    Buffer question;
    CommentAt asked; /* the comment that is the question, or one at NO_NODE */
    Buffer remark;   /* what EPD says of the solution that moves cannot */
} Exercise;

/* Whether the tags make the game's moves an answer to be found. */
bool exercise_is_meant(const Game *game);

Exercise exercise_new(const Game *game, Omissions omit);
void exercise_free(Exercise *exercise);

/* Appends the name of the opponent's first move, if the exercise starts after one. */
void exercise_add_start_move(const Exercise *exercise, Language language, Omissions omit,
                             Buffer *out);

static inline bool exercise_has_moves(const Exercise *exercise)
{
    return game_node(&exercise->game, ROOT_NODE)->child != NO_NODE;
}

#endif
