/* Tags, including those with stray quotes and backslashes, curly quotes or none, a value wrapped
 * over lines, or no closing bracket. */
#include "pgn/lex_tag.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "game/tags.h"

enum { LONGEST_NAME = 255, LONGEST_WRAPPED_VALUE = 1000 };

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
    static const char *const CURLY[] = {"“", "”", "„", "\x93", "\x94", "\x84"};
    if (at == lexer->end || (unsigned char)*at < 0x80) {
        return at < lexer->end && *at == '"';
    }
    for (size_t i = 0; i < COUNT_OF(CURLY); i++) {
        if (slice_starts_with(slice_between(at, lexer->end), CURLY[i])) {
            return strlen(CURLY[i]);
        }
    }
    return 0;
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
        bool is_wrapped = lexer_starts_line(lexer, at) && !ascii_is_blank(*at);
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

/* [Name value] is a tag only where one is likely, since "[Diagram 3]" is not. */
static bool take_unquoted(Lexer *lexer, Token *token, const char *value)
{
    bool is_standard = tag_standard_name(token->name).data != token->name.data;
    bool follows_tag = lexer->last_tag_end != NULL &&
                       slice_trim(slice_between(lexer->last_tag_end, lexer->at)).length == 0;
    if (!lexer_starts_line(lexer, lexer->at) || !(is_standard || follows_tag)) {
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

bool lex_tag(Lexer *lexer, Token *token)
{
    const char *start = lexer->at;
    *token = (Token){.kind = TOKEN_TAG, .name = name_after(lexer, start)};
    if (token->name.length == 0) {
        return false;
    }

    const char *opening = skip_blanks(lexer, slice_end(token->name));
    size_t quote = quote_length(lexer, opening);
    token->value.data = opening + quote;
    if (quote == 0) {
        if (!take_unquoted(lexer, token, opening)) {
            return false;
        }
    } else if (!(quote == 1 && close_strictly(lexer, token)) && !close_loosely(lexer, token)) {
        close_at_line_end(lexer, token);
    }

    token->text = slice_between(start, lexer->at);
    lexer->last_tag_end = lexer->at;
    return true;
}
