/* The lexer's part for words: where a move, or whatever stands in its place, ends. */
#ifndef TABIYA_PGN_LEX_WORD_H
#define TABIYA_PGN_LEX_WORD_H

#include "base/memory.h"
#include "base/slice.h"

/* Each of these gives the length of its thing at the start of `text`, or 0 if it is not there. */

/* A hard, thin or zero-width space, a byte-order mark, or a line or paragraph separator. */
size_t lex_wide_space_length(Slice text);

/* Any number of '+' and '#', but not the '+' of a glyph such as "+-" or "+=". */
size_t lex_check_marks_length(Slice text);

/* The end of a game in words, such as "Black resigns". */
size_t lex_verdict_length(Slice text);

/* A word with its check marks. `text` is not empty, and any first byte begins one. */
size_t lex_word_length(Slice text);

#endif
