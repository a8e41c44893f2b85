/* Fast paths through the text that nearly all files are made of. Each either gives the answer that
 * the lexer would, or declines and leaves the text to it. They read a block at a time, and so
 * decline near the end of the text. */
#ifndef TABIYA_PGN_FAST_SCAN_H
#define TABIYA_PGN_FAST_SCAN_H

#include "base/ascii.h"
#include "base/block.h"
#include "base/compiler.h"
#include "pgn/lexer.h"
#include "pgn/limits.h"

/* Where the white space at `at` ends, if there is any. It declines a blank line, since what follows
 * may be prose. */
static inline const char *fast_skip_space(const Lexer *lexer, const char *at)
{
    const char *start = at;
    while (at < lexer->end && ascii_is_space(*at)) {
        at++;
    }
    return at - start > 1 && lexer_follows_blank_line(lexer, at) ? NULL : at;
}

/* Two blocks hold most tags and most comments whole. */
enum { STRIDE_BLOCKS = 2, STRIDE_BYTES = STRIDE_BLOCKS * BLOCK_BYTES };

/* The first byte from `at` on that passes `test`, which may look one byte ahead; or NULL. */
static ALWAYS_INLINE const char *fast_find(const char *at, const char *end,
                                           Block (*test)(const char *))
{
    for (; end - at > STRIDE_BYTES; at += STRIDE_BYTES) {
        uint64_t found = blocks_bits(at, STRIDE_BLOCKS, test);
        if (found != 0) {
            return at + __builtin_ctzll(found);
        }
    }
    return NULL;
}

/* The bytes that a tidy value in ASCII, with no escapes, cannot hold. */
static inline Block fast_ends_value(const char *at)
{
    Block bytes = block_load(at);
    Block is_extra_space = (bytes == ' ') & ~(block_load(at + 1) > '"');
    return ~block_within(bytes, ' ', '~') | (bytes == '"') | (bytes == '\\') | is_extra_space;
}

/* Takes [Name "value"] at the lexer's place, if the value is tidy as it stands. Its name and value
 * can then be read in whole blocks. */
static ALWAYS_INLINE bool fast_take_tag(Lexer *lexer, Token *token)
{
    const char *at = lexer->at;
    if (lexer->end - at <= STRIDE_BYTES + BLOCK_BYTES || *at != '[' || lexer->disable_fast_path) {
        return false;
    }
    Slice name = {at + 1, block_first(~block_is_alnum(block_load(at + 1)))};
    const char *value = slice_end(name) + 2;
    if (name.length == 0 || memcmp(slice_end(name), " \"", 2) != 0 || *value == ' ') {
        return false;
    }

    /* The value's end is found without waiting for its start: the first two stops are the space
     * and the quote before it. */
    uint64_t stops = blocks_bits(at, STRIDE_BLOCKS, fast_ends_value);
    stops &= stops - 1;
    stops &= stops - 1;
    const char *quote =
        stops != 0 ? at + __builtin_ctzll(stops)
                   : fast_find(at + STRIDE_BYTES, lexer->end - BLOCK_BYTES, fast_ends_value);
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
    } else if (memcmp(lexer->at, "\n\n1", 3) == 0 || memcmp(lexer->at, "\r\n[", 3) == 0) {
        lexer->at += 2;
    } else {
        lexer_skip_space(lexer);
    }
    lexer->after_tag = lexer->at;
    return true;
}

/* fast_comment_end() for a comment that nothing has looked inside yet. */
const char *fast_check_comment(const char *at, const char *end);

/* The '}' of the comment that opens at `at`, if it holds no brace and nothing like a tag. */
static ALWAYS_INLINE const char *fast_comment_end(const Lexer *lexer, const char *at)
{
    if (!lexer->has_simple_comments) {
        return fast_check_comment(at, lexer->end);
    }
    return memchr(at, '}', (size_t)(lexer->end - at));
}

/* Among moves, passes over tokens that can neither end a game nor open or close a variation.
 * Returns what it stopped for; a second call gains nothing until the lexer is past that. */
const char *fast_skip_moves(Lexer *lexer);

/* The length of the first game, if it is tags from Event on, simple moves from move 1 and a
 * standard result, and another Event follows it. No comment in it then holds a brace or anything
 * like a tag. Otherwise 0, and `*tags_length` means nothing. */
size_t fast_game_length(Slice text, size_t *tags_length);

#endif
