/* Skipping simple text without cutting it into tokens. */
#include "pgn/fast/scan.h"

#include "base/cpu.h"
#include "pgn/fast/spans.h"
#include "pgn/lex_tag.h"

static const char *skip_moves(const char *at, const char *end, bool stops_at_brackets)
{
#ifdef CPU_MAY_HAVE_WIDE_BLOCKS
    if (cpu_has_wide_blocks) {
        return spans_skip_moves_widely(at, end, stops_at_brackets);
    }
#endif
    return spans_skip_moves(at, end, stops_at_brackets);
}

static inline Block may_end_comment(const char *at)
{
    return is_opening_brace(at) | is_closing_brace(at) | may_be_tag(at);
}

const char *fast_check_comment(const char *at, const char *end)
{
    const char *stop = fast_find(at + 1, end, may_end_comment);
    return stop != NULL && *stop == '}' && stop - at <= PGN_LARGEST_COMMENT ? stop : NULL;
}

/* The '{' of a comment that is still open at `stop`, or else `stop`. */
static const char *before_open_comment(const char *start, const char *stop)
{
    for (const char *at = stop; at > start && at[-1] != '}'; at--) {
        if (at[-1] == '{') {
            return at - 1;
        }
    }
    return stop;
}

/* Where the word before `stop` starts, since what stands at `stop` may be part of its token. */
static const char *last_word(const char *start, const char *stop)
{
    while (stop > start && ascii_is_space(stop[-1])) {
        stop--;
    }
    while (stop > start && !ascii_is_space(stop[-1]) && stop[-1] != '}') {
        stop--;
    }
    return stop;
}

const char *fast_skip_moves(Lexer *lexer)
{
    const char *stop = skip_moves(lexer->at, lexer->end, true);
    lexer->at = last_word(lexer->at, before_open_comment(lexer->at, stop));
    return stop;
}

static const char FIRST_TAG[] = "[Event \"";

static ALWAYS_INLINE bool take_tag(Lexer *lexer, Token *tag)
{
    return fast_take_tag(lexer, tag) ||
           (slice_starts_with(lexer_rest(lexer), "[") && lex_tag(lexer, tag));
}

/* A blank line among tags, or a second Event in any case, may start another game. */
static bool skip_tags(Lexer *lexer)
{
    for (bool is_first = true;; is_first = false) {
        Token tag;
        if (!take_tag(lexer, &tag)) {
            return true;
        }
        if (tag.name.length == strlen("Event") && ascii_to_lower(tag.name.data[0]) == 'e' &&
            !is_first) {
            return false;
        }
        Slice gap = slice_between(slice_end(tag.text), lexer->at);
        if (gap.length != 1 && !slice_is(gap, "\r\n")) {
            return true;
        }
    }
}

/* `stop` is the first sign of a result. Returns where the result ends, or NULL. */
static inline const char *skip_result(const char *stop)
{
    if (memcmp(stop - 2, " 1/2-1/2", 8) == 0 || memcmp(stop - 2, "\n1/2-1/2", 8) == 0) {
        return stop + strlen("/2-1/2");
    }
    if (ascii_is_space(stop[-2]) &&
        (memcmp(stop - 1, "1-0", 3) == 0 || memcmp(stop - 1, "0-1", 3) == 0)) {
        return stop + strlen("-0");
    }
    return *stop == '*' ? stop + 1 : NULL;
}

size_t fast_game_length(Slice text, size_t *tags_length)
{
    Lexer lexer = lexer_new(text);
    if (!slice_starts_with(text, FIRST_TAG) || !skip_tags(&lexer) ||
        !slice_starts_with(lexer_rest(&lexer), "1.")) {
        return 0;
    }
    *tags_length = (size_t)(lexer.at - text.data);
    const char *stop = skip_moves(lexer.at, lexer.end, false);
    const char *end = lexer.end - stop > SPAN_BYTES ? skip_result(stop) : NULL;
    if (end == NULL) {
        return 0;
    }
    while (end < lexer.end && ascii_is_line_end(*end)) {
        end++;
    }
    return slice_starts_with(slice_between(end, lexer.end), FIRST_TAG) ? (size_t)(end - text.data)
                                                                       : 0;
}
