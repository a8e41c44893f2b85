/* Shortcuts through the text that nearly all files are made of. Each either gives the answer that
 * the lexer would, or declines and leaves the text to it. They read a block at a time, and so
 * decline near the end of the text. */
#ifndef TABIYA_PGN_PLAIN_H
#define TABIYA_PGN_PLAIN_H

#include "base/block.h"
#include "base/compiler.h"
#include "pgn/lexer.h"

/* The first byte that a tidy value in ASCII, with no escapes, cannot hold. */
static ALWAYS_INLINE const char *plain_value_end(const char *at, const char *end)
{
    for (; end - at > BLOCK_BYTES; at += BLOCK_BYTES) {
        Block bytes = block_load(at);
        Block is_extra_space = (bytes == ' ') & (block_load(at + 1) <= '"');
        size_t stop = block_first((bytes < ' ') | (bytes > '~') | (bytes == '"') | (bytes == '\\') |
                                  is_extra_space);
        if (stop < BLOCK_BYTES) {
            return at + stop;
        }
    }
    return NULL;
}

/* Takes [Name "value"] at the lexer's place, if the value is tidy as it stands. */
static ALWAYS_INLINE bool plain_take_tag(Lexer *lexer, Token *token)
{
    const char *at = lexer->at;
    if (lexer->end - at < (ptrdiff_t)2 * BLOCK_BYTES || *at != '[' || lexer->shuns_shortcuts) {
        return false;
    }
    Slice name = {at + 1, block_first(~block_is_alnum(block_load(at + 1)))};
    const char *value = slice_end(name) + 2;
    if (name.length == 0 || memcmp(slice_end(name), " \"", 2) != 0 || *value == ' ') {
        return false;
    }
    const char *quote = plain_value_end(value, lexer->end - strlen("\"]\n["));
    if (quote == NULL || memcmp(quote, "\"]", 2) != 0) {
        return false;
    }

    *token = (Token){.kind = TOKEN_TAG,
                     .text = slice_between(at, quote + 2),
                     .name = name,
                     .value = slice_between(value, quote),
                     .is_tidy = true};
    lexer->at = quote + 2;
    if (memcmp(lexer->at, "\n[", 2) == 0) {
        lexer->at++;
    } else {
        lexer_skip_space(lexer);
    }
    lexer->after_tag = lexer->at;
    return true;
}

/* The '}' of the comment that opens at `at`, if it holds no brace and nothing like a tag. */
static ALWAYS_INLINE const char *plain_comment_end(const char *at, const char *end)
{
    for (at++; end - at > BLOCK_BYTES; at += BLOCK_BYTES) {
        Block bytes = block_load(at);
        Block may_be_tag = (bytes == '[') & (block_load(at + 1) != '%');
        size_t stop = block_first((bytes == '{') | (bytes == '}') | may_be_tag);
        if (stop < BLOCK_BYTES) {
            return at[stop] == '}' ? at + stop : NULL;
        }
    }
    return NULL;
}

/* Among moves, passes over tokens that can neither end a game nor open or close a variation.
 * Returns what it stopped for; a second call gains nothing until the lexer is past that. */
const char *plain_skip_moves(Lexer *lexer);

#endif
