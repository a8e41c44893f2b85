/* The lexer's part for words: where a move, or whatever stands in its place, ends. */
#ifndef TABIYA_PGN_LEX_WORD_H
#define TABIYA_PGN_LEX_WORD_H

#include "base/memory.h"
#include "base/slice.h"

/* Each of these gives the length of its thing at the start of `text`, or 0 if it is not there. */

/* The first of `choices` that fits. */
static inline size_t lex_match_any(Slice text, const char *const *choices, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t length = 0;
        while (length < text.length && choices[i][length] != '\0' &&
               choices[i][length] == text.data[length]) {
            length++;
        }
        if (choices[i][length] == '\0') {
            return length;
        }
    }
    return 0;
}

#define MATCH_ANY(text, choices) lex_match_any(text, choices, COUNT_OF(choices))

/* A hard, thin or zero-width space, a byte-order mark, or a line or paragraph separator. */
size_t lex_wide_space_length(Slice text);

/* Any number of '+' and '#', but not the '+' of a glyph such as "+-" or "+=". */
size_t lex_check_marks_length(Slice text);

/* The end of a game in words, such as "Black resigns". */
size_t lex_verdict_length(Slice text);

/* A word with its check marks. `text` is not empty, and any first byte begins one. */
size_t lex_word_length(Slice text);

#endif
