/* Cutting typed text into words, for commands, filters and engines alike. */
#ifndef TABIYA_BASE_WORDS_H
#define TABIYA_BASE_WORDS_H

#include "base/buffer.h"

typedef enum {
    QUOTING_SHELL,  /* either kind of quote anywhere in a word, and backslashes */
    QUOTING_WHOLE,  /* either kind around the whole word; elsewhere it is a letter, as in O'Kelly */
    QUOTING_DOUBLE, /* the same for double quotes alone, where single ones are part of the value */
} Quoting;

bool word_is_quoted(Slice text, Quoting quoting);

/* Appends the first word without its quotes, and removes it and the spaces after it. False if a
 * quote is never closed: the word then runs to the end. */
bool word_take(Slice *text, Quoting quoting, Buffer *word);

/* The inside of `text` if that is one quoted word, and otherwise `text`. Not for QUOTING_SHELL. */
Slice word_unquoted(Slice text, Quoting quoting);

#endif
