/* Comments. By the standard one ends at the first '}'. Two kinds of real file need more: those
 * that nest braces, and those where a '}' is missing and the next one is in a later game. */
#include "pgn/lex_comment.h"

#include "base/ascii.h"
#include "pgn/lex_tag.h"

enum { LONGEST_BARE_COMMAND = 200, MOST_LATER_BRACES = 32, MOST_QUOTED_TAGS = 64 };

static bool is_tag_line(const Lexer *lexer, const char *at)
{
    return *at == '[' && lexer_starts_line(lexer, at) && lex_tag_starts_at(lexer, at);
}

/* The next brace, or the next line that starts with a tag, or the end. */
static const char *next_stop(Lexer *lexer, const char *at)
{
    static const bool MAY_STOP[256] = {['{'] = true, ['}'] = true, ['['] = true};
    for (; at < lexer->end; at++) {
        if (MAY_STOP[(unsigned char)*at] &&
            (*at != '[' || (at + 1 < lexer->end && at[1] != '%' && is_tag_line(lexer, at)))) {
            return at;
        }
    }
    lexer->needs_more_text = true;
    return at;
}

/* Whether `next` is on the first line with any text after that of `at`. */
static bool is_on_next_line(const char *at, const char *next)
{
    while (at < next && !ascii_is_line_end(*at)) {
        at++;
    }
    return slice_trim(slice_between(at, next)).length == 0;
}

/* `at` starts a tag's line inside a comment. If the comment is only quoting, the next brace
 * closes it, and comes before any further game. Returns that brace, or NULL. */
static const char *close_after_quoted_tags(Lexer *lexer, const char *at, Flaw *flaw)
{
    const char *stop = next_stop(lexer, at + 1);
    for (size_t count = 1;
         count < MOST_QUOTED_TAGS && stop < lexer->end && *stop == '[' && is_on_next_line(at, stop);
         count++) {
        *flaw = FLAW_HOLDS_TAGS;
        at = stop;
        stop = next_stop(lexer, at + 1);
    }
    return stop < lexer->end && *stop == '}' ? stop : NULL;
}

/* The '}' at which `depth` open braces have all closed, or NULL if there is none near. Giving up
 * after a few more comments keeps the time linear. */
static const char *balancing_brace(Lexer *lexer, const char *at, size_t depth)
{
    size_t opened = 0;
    at = next_stop(lexer, at);
    while (at < lexer->end && *at != '[' && opened < MOST_LATER_BRACES) {
        if (*at == '{') {
            depth++;
            opened++;
        } else if (--depth == 0) {
            return at;
        }
        at = next_stop(lexer, at + 1);
    }
    return NULL;
}

/* Where the text of the comment that opens at the lexer's place ends. */
static const char *brace_comment_end(Lexer *lexer, Flaw *flaw)
{
    size_t inner = 0;
    const char *stop = next_stop(lexer, lexer->at + 1);
    for (; stop < lexer->end && *stop == '{'; inner++) {
        stop = next_stop(lexer, stop + 1);
    }

    const char *closing = NULL;
    if (stop < lexer->end) {
        closing = *stop == '}' ? stop : close_after_quoted_tags(lexer, stop, flaw);
    }
    if (closing == NULL) {
        *flaw = FLAW_UNCLOSED;
        return stop;
    }
    const char *balanced = inner > 0 ? balancing_brace(lexer, closing + 1, inner) : closing;
    if (balanced == NULL) {
        *flaw = FLAW_OPEN_BRACE;
        return closing;
    }
    return balanced;
}

/* [%clk 0:05:00] and [#] belong in braces, but are met without them. */
static size_t bare_command_length(Slice rest)
{
    if (!slice_starts_with(rest, "[%") && !slice_starts_with(rest, "[#]")) {
        return 0;
    }
    const char *bracket = memchr(
        rest.data, ']', rest.length < LONGEST_BARE_COMMAND ? rest.length : LONGEST_BARE_COMMAND);
    return bracket != NULL ? (size_t)(bracket + 1 - rest.data) : 0;
}

bool lex_comment(Lexer *lexer, Token *token)
{
    const char *start = lexer->at;
    Flaw flaw = FLAW_NONE;
    Slice value;
    if (*start == '{') {
        value = slice_between(start + 1, brace_comment_end(lexer, &flaw));
        lexer->at = slice_end(value) + (flaw != FLAW_UNCLOSED);
    } else if (*start == ';') {
        value = slice_between(start + 1, lexer_line_end(lexer, start));
        lexer->at = slice_end(value);
    } else {
        value = (Slice){start, bare_command_length(lexer_rest(lexer))};
        lexer->at = slice_end(value);
    }

    *token = (Token){.kind = TOKEN_COMMENT,
                     .flaw = flaw,
                     .text = slice_between(start, lexer->at),
                     .value = value};
    return lexer->at > start;
}
