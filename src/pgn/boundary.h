/* Finds where a game ends without reading its moves. Games tile a file: every byte belongs to
 * exactly one, the white space between two going to the first. */
#ifndef TABIYA_PGN_BOUNDARY_H
#define TABIYA_PGN_BOUNDARY_H

#include "pgn/lexer.h"

typedef struct {
    size_t length;
    size_t lead;  /* the bytes before the game proper: titles and the like */
    bool is_game; /* false if the text has no tag, move or position at all */
    bool starved; /* with more text, the answer might differ */
} Boundary;

/* Measures the first game of `text`. */
Boundary boundary_find(Slice text);

/* Whether a game that has no result stops here, where a paragraph of ordinary text begins. */
bool boundary_is_prose_at(const Lexer *lexer, const char *place);

#endif
