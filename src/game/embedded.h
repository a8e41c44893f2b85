/* The commands that programs embed in a move's comment: [%clk 0:05:00], [%eval -1.09],
 * [%csl Gd4] and [%cal Re2e4]. They stay part of the comment, so unknown ones are kept too.
 * Those among unread moves (game/unread.h) belong to later moves, and count as text. */
#ifndef TABIYA_GAME_EMBEDDED_H
#define TABIYA_GAME_EMBEDDED_H

#include "base/monotonic.h"
#include "game/game.h"

/* Takes the next piece of a comment: a whole "[%name value]", or the text up to one.
 * `*name` is empty for text. */
Slice embedded_take_piece(Slice *comment, Slice *name, Slice *value);

/* Appends the comment without its commands, and without the gaps that they leave. */
void embedded_add_prose(const char *comment, Buffer *out);

/* Replaces the prose of a comment, and keeps its unread moves and its commands, except those that
 * `prose` gives anew. Blank lines part its paragraphs. It must not be the game's own text. */
void embedded_set_prose(Game *game, NodeId node, CommentPlace place, Slice prose);

/* The value of the first such command after the move; false if there is none. */
bool embedded_find(const Game *game, NodeId node, const char *name, Slice *value);

/* Replaces or adds the command, or removes it if `value` is empty. The value must not be the
 * game's own text. */
void embedded_set(Game *game, NodeId node, const char *name, Slice value);

/* False if the comment has no such command. */
bool embedded_remove(Game *game, NodeId node, CommentPlace place, const char *name);

/* The mover's time left after the move. */
bool embedded_clock(const Game *game, NodeId node, Milliseconds *left);
void embedded_set_clock(Game *game, NodeId node, Milliseconds left);

/* From White's side. */
typedef struct {
    bool is_mate;
    int value; /* centipawns, or moves to mate */
} Evaluation;

/* Its value from that player's side. */
static inline int evaluation_for(Evaluation evaluation, Color player)
{
    return player == WHITE ? evaluation.value : -evaluation.value;
}

typedef struct {
    char text[16];
} EvaluationText;

bool embedded_evaluation(const Game *game, NodeId node, Evaluation *evaluation);
void embedded_set_evaluation(Game *game, NodeId node, Evaluation evaluation);

/* "+0.24", "0.00" or "#-3". */
EvaluationText evaluation_format(Evaluation evaluation);

typedef enum { INK_GREEN, INK_RED, INK_YELLOW, INK_BLUE } Ink;

enum { INK_COUNT = INK_BLUE + 1 };

/* "green" and so on. A name is read in any case, and its first letter will do. */
const char *ink_name(Ink ink);
bool ink_from_name(Slice name, Ink *ink);

/* An arrow, or a marked square if `from` and `to` are the same. */
typedef struct {
    Ink ink;
    Square from;
    Square to;
} Drawing;

enum { MOST_DRAWINGS = 128 };

typedef struct {
    Drawing items[MOST_DRAWINGS];
    size_t count;
} Drawings;

/* The squares and arrows of the position after the move. */
void embedded_drawings(const Game *game, NodeId node, Drawings *drawings);

/* Adds the drawing, recolours it, or removes it if it is there in that ink already. */
void embedded_toggle_drawing(Game *game, NodeId node, Drawing drawing);

void embedded_erase_drawings(Game *game, NodeId node);

#endif
