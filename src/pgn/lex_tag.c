/* Tags, including those with stray quotes and backslashes, curly quotes or none, a value wrapped
 * over lines, or no closing bracket. */
#include "pgn/lex_tag.h"

#include "base/ascii.h"
#include "game/tags.h"
#include "pgn/fast/scan.h"

enum { LONGEST_NAME = 255, LONGEST_ODD_NAME = 32, LONGEST_WRAPPED_VALUE = 1000 };

static const char *skip_blanks(const Lexer *lexer, const char *at)
{
    while (at < lexer->end && ascii_is_blank(*at)) {
        at++;
    }
    return at;
}

/* The name after the '[' at `bracket`; empty if there is none. */
static Slice name_after(const Lexer *lexer, const char *bracket)
{
    const char *start = skip_blanks(lexer, bracket + 1);
    const char *at = start;
    while (at < lexer->end && at - start < LONGEST_NAME &&
           (ascii_is_alnum(*at) || (at > start && (*at == '_' || *at == '-' || *at == '.')))) {
        at++;
    }
    return slice_between(start, at);
}

static size_t quote_length(const Lexer *lexer, const char *at)
{
    static const char *const QUOTES[] = {"\"", "“", "”", "„", "\x93", "\x94", "\x84"};
    return MATCH_ANY(slice_between(at, lexer->end), QUOTES);
}

bool lex_tag_starts_at(const Lexer *lexer, const char *place)
{
    if (place == lexer->end || *place != '[') {
        return false;
    }
    Slice name = name_after(lexer, place);
    return name.length > 0 && quote_length(lexer, skip_blanks(lexer, slice_end(name))) > 0;
}

/* If a quote and a ']' stand at `at`, what follows them; otherwise NULL. */
static const char *after_closing(const Lexer *lexer, const char *at)
{
    size_t quote = quote_length(lexer, at);
    const char *bracket = quote > 0 ? skip_blanks(lexer, at + quote) : lexer->end;
    return bracket < lexer->end && *bracket == ']' ? bracket + 1 : NULL;
}

static bool close_at(Lexer *lexer, Token *token, const char *value_end)
{
    const char *after = after_closing(lexer, value_end);
    if (after != NULL) {
        token->value = slice_between(token->value.data, value_end);
        lexer->at = after;
    }
    return after != NULL;
}

/* By the standard: the value ends at the first quote that is not escaped. */
static bool close_strictly(Lexer *lexer, Token *token)
{
    const char *at = token->value.data;
    while (at < lexer->end && *at != '"' && !ascii_is_line_end(*at)) {
        at += *at == '\\' && at + 1 < lexer->end && !ascii_is_line_end(at[1]) ? 2 : 1;
    }
    return close_at(lexer, token, at);
}

/* Otherwise it ends at the first quote before a ']', on this line or those that carry it on. */
static bool close_loosely(Lexer *lexer, Token *token)
{
    const char *start = token->value.data;
    for (const char *at = start; at < lexer->end; at++) {
        if (close_at(lexer, token, at)) {
            return true;
        }
        bool is_wrapped = !ascii_is_space(*at) && lexer_starts_line(lexer, at);
        if (is_wrapped && (*at == '[' || at - start > LONGEST_WRAPPED_VALUE ||
                           lexer_follows_blank_line(lexer, at))) {
            break;
        }
    }
    return false;
}

/* Failing that, the value is the rest of the line, less whatever closing marks it has. */
static void close_at_line_end(Lexer *lexer, Token *token)
{
    lexer->at = lexer_line_end(lexer, token->value.data);
    token->value = slice_trim(slice_between(token->value.data, lexer->at));
    token->value.length -= slice_ends_with(token->value, "]");
    token->value.length -= slice_ends_with(token->value, "\"");
    token->flaw = FLAW_UNCLOSED;
}

static void take_quoted(Lexer *lexer, Token *token, const char *opening)
{
    token->value.data = opening + quote_length(lexer, opening);
    bool is_closed =
        (*opening == '"' && close_strictly(lexer, token)) || close_loosely(lexer, token);
    if (!is_closed) {
        close_at_line_end(lexer, token);
    }
}

/* A name that breaks the rules, as in [White Elo "2000"] or [Date: "2020"]. */
static bool take_oddly_named(Lexer *lexer, Token *token)
{
    const char *at = slice_end(token->name);
    while (at < lexer->end && at - token->name.data < LONGEST_ODD_NAME &&
           !slice_has(slice_of("\"[]\r\n"), *at)) {
        at++;
    }
    if (at == lexer->end || *at != '"') {
        return false;
    }

    token->value.data = at + 1;
    if (!close_strictly(lexer, token)) {
        return false;
    }
    token->name = slice_trim(slice_between(token->name.data, at));
    token->flaw = FLAW_ODD_NAME;
    return true;
}

/* [Name value] or [Name 'value'], alone on its line. */
static bool take_unquoted(Lexer *lexer, Token *token, const char *value)
{
    if (!lexer_starts_line(lexer, lexer->at)) {
        return false;
    }

    token->value.data = value;
    close_at_line_end(lexer, token);
    if (slice_ends_with(slice_trim(slice_between(value, lexer->at)), "]")) {
        token->flaw = FLAW_NONE;
    }
    if (token->value.length > 1 && slice_ends_with(token->value, "'") &&
        slice_take_prefix(&token->value, "'")) {
        token->value.length--;
    }
    return true;
}

/* A sloppy tag is believed only where a tag is likely, since "[Diagram 3]" is none. */
static bool take_sloppy(Lexer *lexer, Token *token, const char *value)
{
    bool is_standard = tag_standard_name(token->name).data != token->name.data;
    if (!is_standard && lexer->at != lexer->after_tag) {
        return false;
    }
    return take_oddly_named(lexer, token) || take_unquoted(lexer, token, value);
}

bool lex_tag(Lexer *lexer, Token *token)
{
    if (fast_take_tag(lexer, token)) {
        return true;
    }
    const char *start = lexer->at;
    *token = (Token){.kind = TOKEN_TAG, .name = name_after(lexer, start)};
    if (token->name.length == 0) {
        return false;
    }

    const char *opening = skip_blanks(lexer, slice_end(token->name));
    if (quote_length(lexer, opening) > 0) {
        take_quoted(lexer, token, opening);
    } else if (!take_sloppy(lexer, token, opening)) {
        return false;
    }

    token->text = slice_between(start, lexer->at);
    lexer_skip_space(lexer);
    lexer->after_tag = lexer->at;
    return true;
}
