/* Skipping plain movetext without cutting it into tokens. */
#include "pgn/plain.h"

#include "base/ascii.h"

/* Every result holds a byte outside the set, a dash that is not castling's, or ".5". Every blank
 * line holds a line end with white space after it. */
static inline Block needs_a_look(const char *at)
{
    Block before = block_load(at - 1);
    Block bytes = block_load(at);
    Block after = block_load(at + 1);
    Block is_sign =
        block_within(bytes, ' ', '$') | (bytes == '+') | (bytes == '=') | (bytes == '?');
    Block is_dot = (bytes == '.') & (after != '5');
    Block is_castling = (bytes == '-') & (before == 'O');
    Block is_line_end = ((bytes == '\n') & (after > ' ')) | ((bytes == '\r') & (after == '\n'));
    return ~(block_is_alnum(bytes) | is_sign | is_dot | is_castling | is_line_end);
}

/* Where the word before `stop` starts, since what stands at `stop` may be part of its token. */
static const char *last_word(const char *start, const char *stop)
{
    while (stop > start && ascii_is_space(stop[-1])) {
        stop--;
    }
    while (stop > start && !ascii_is_space(stop[-1])) {
        stop--;
    }
    return stop;
}

const char *plain_skip_moves(Lexer *lexer)
{
    const char *at = lexer->at;
    while (lexer->end - at > BLOCK_BYTES) {
        size_t plain = block_first(needs_a_look(at));
        if (plain == BLOCK_BYTES) {
            at += BLOCK_BYTES; /* a constant step lets the processor run ahead */
            continue;
        }
        at += plain;
        const char *brace = *at == '{' ? plain_comment_end(at, lexer->end) : NULL;
        if (brace == NULL) {
            break;
        }
        at = brace + 1;
        lexer->at = at;
    }
    lexer->at = last_word(lexer->at, at);
    return at;
}
