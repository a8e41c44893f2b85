/* Writing a game's headings, moves, notes and diagrams as elements. */
#ifndef TABIYA_EXPORT_PDF_SCORE_H
#define TABIYA_EXPORT_PDF_SCORE_H

#include "export/pdf/element.h"
#include "export/prose.h"
#include "pgn/writer.h"

/* The fields above the gap may be set before anything is added. */
typedef struct {
    const Game *game;
    Omissions omit;
    Buffer *out;
    bool flipped;
    bool is_solution;
    NodeId start;       /* the root, or the first move if that is not to be printed */
    CommentAt question; /* a comment that is printed elsewhere, or one at NO_NODE */

    Buffer paragraph;
    size_t depth;
    bool follows_move;  /* so Black's needs no number */
    NodeId better_line; /* what a review prefers to the main line's latest move */
} Score;

/* End with score_finish(). */
Score score_new(const Game *game, Omissions omit, Buffer *out);

void score_add_heading(Score *score, ElementKind kind, Slice text);

/* Plain text, as paragraphs of their own. A board drawn in symbols becomes a diagram. */
void score_add_note(Score *score, Slice text);

void score_add_comment(Score *score, NodeId node, CommentPlace place);

/* Of the game's first position. */
void score_add_first_diagram(Score *score);

/* All that follows `start`. */
void score_add_moves(Score *score);

void score_add_result(Score *score);
void score_finish(Score *score);

#endif
