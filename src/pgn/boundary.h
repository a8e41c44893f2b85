/* Finds where a game ends without reading its moves. Games tile a file: every byte belongs to
 * exactly one, the white space between two going to the first. */
#ifndef TABIYA_PGN_BOUNDARY_H
#define TABIYA_PGN_BOUNDARY_H

#include "pgn/fast/scan.h"

typedef struct {
    size_t length;
    size_t lead;          /* the bytes before the game proper: titles and the like */
    size_t tags_length;   /* the bytes before the moves, or 0 if that is not simple */
    bool is_game;         /* false if the text has no tag, move or position at all */
    bool needs_more_text; /* with more text, the answer might differ */
} Boundary;

/* Measures the first game of `text`. */
Boundary boundary_find(Slice text);

/* The same answer, found token by token. The tests compare the two. */
Boundary boundary_find_without_fast_path(Slice text);

/* The parser shares these decisions, so that the two agree. */

/* The next token among a game's tags. A line of ordinary text comes whole, if more tags or the
 * first move follow it. */
Token boundary_next_in_header(Lexer *lexer);

static ALWAYS_INLINE void boundary_take_from_header(Lexer *lexer, Token *token)
{
    if (!fast_take_tag(lexer, token)) {
        *token = boundary_next_in_header(lexer);
    }
}

/* Whether a game that has no result stops here, where a paragraph of ordinary text begins. */
bool boundary_is_prose_at(Lexer *lexer, const char *place);

/* Whether the result just read ends the game, although a variation is still open. */
bool boundary_is_last_result(const Lexer *lexer);

#endif
