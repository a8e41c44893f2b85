/* The tokens of movetext. Tags, comments and text between games have files of their own.
 *
 * The text may still be in a code page, when games are being counted rather than read. So the
 * Windows bytes for a dash, a half and a hard space are known here beside their UTF-8 forms. */
#include "pgn/lexer.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "chess/spelling.h"
#include "pgn/lex_comment.h"
#include "pgn/lex_tag.h"

enum { LONGEST_NUMBER = 9 };

Lexer lexer_new(Slice text)
{
    return (Lexer){
        .start = text.data, .at = text.data, .end = slice_end(text), .unbalanced_until = text.data};
}

static bool is_high(char byte)
{
    return (unsigned char)byte >= 0x80;
}

static size_t match_any(Slice text, const char *const *choices, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (slice_starts_with(text, choices[i])) {
            return strlen(choices[i]);
        }
    }
    return 0;
}

#define MATCH_ANY(text, choices) match_any(text, choices, COUNT_OF(choices))

/* Hard, thin and zero-width spaces, byte-order marks, and line and paragraph separators. */
static size_t wide_space_length(Slice text)
{
    static const char *const SPACES[] = {
        "\u00A0", "\uFEFF", "\u2002", "\u2003", "\u2007", "\u2009", "\u200A",
        "\u200B", "\u200E", "\u2028", "\u2029", "\u202F", "\u2060", "\u3000",
    };
    return MATCH_ANY(text, SPACES);
}

const char *lexer_line_end(const Lexer *lexer, const char *place)
{
    while (place < lexer->end && !ascii_is_line_end(*place)) {
        place++;
    }
    return place;
}

bool lexer_starts_line(const Lexer *lexer, const char *place)
{
    while (place > lexer->start && ascii_is_blank(place[-1])) {
        place--;
    }
    return place == lexer->start || ascii_is_line_end(place[-1]);
}

bool lexer_follows_blank_line(const Lexer *lexer, const char *place)
{
    int line_feeds = 0;
    int returns = 0;
    for (; place > lexer->start && ascii_is_space(place[-1]); place--) {
        line_feeds += place[-1] == '\n';
        returns += place[-1] == '\r';
    }
    return line_feeds > 0 ? line_feeds > 1 : returns > 1;
}

static bool is_padding(Slice rest)
{
    while (rest.length > 0 && (rest.data[0] == '\0' || ascii_is_space(rest.data[0]))) {
        rest = slice_drop(rest, 1);
    }
    return rest.length == 0;
}

static size_t unusual_space_length(const Lexer *lexer)
{
    const char *at = lexer->at;
    Slice rest = lexer_rest(lexer);
    if (*at == '%') {
        Slice before = slice_between(lexer->start, at);
        bool in_first_column =
            before.length == 0 || ascii_is_line_end(at[-1]) || slice_ends_with(before, "\uFEFF");
        return in_first_column ? (size_t)(lexer_line_end(lexer, at) - at) : 0;
    }
    if (*at == '\0') {
        return is_padding(rest) ? rest.length : 0;
    }
    /* DOS ended text files with Ctrl-Z. */
    return *at == '\x1A' || *at == '\xA0' ? 1 : is_high(*at) ? wide_space_length(rest) : 0;
}

void lexer_skip_space(Lexer *lexer)
{
    while (lexer->at < lexer->end) {
        size_t length = ascii_is_space(*lexer->at) ? 1 : unusual_space_length(lexer);
        if (length == 0) {
            return;
        }
        lexer->at += length;
    }
}

/* A side's score in half points, or -1. */
static int take_score(Slice *text)
{
    static const char *const HALVES[] = {"1/2", "½", "\xBD", "0.5", "0,5"};
    size_t half = MATCH_ANY(*text, HALVES);
    if (half > 0) {
        *text = slice_drop(*text, half);
        return 1;
    }
    return slice_take_prefix(text, "1") ? 2 : slice_take_prefix(text, "0") ? 0 : -1;
}

static bool take_score_separator(Slice *text)
{
    static const char *const OTHERS[] = {":", "\x96", "\x97"};
    slice_take_prefix(text, " ");
    size_t length = spelling_dash_length(*text) + MATCH_ANY(*text, OTHERS);
    *text = slice_drop(*text, length);
    slice_take_prefix(text, " ");
    return length > 0;
}

size_t lexer_match_result(Slice text, Result *result)
{
    Slice rest = text;
    if (slice_take_prefix(&rest, "*")) {
        *result = RESULT_UNKNOWN;
        return 1;
    }

    int white = take_score(&rest);
    if (white < 0) {
        return 0;
    }
    Slice after_white = rest;
    if (!take_score_separator(&rest) || take_score(&rest) != 2 - white) {
        if (white != 1) {
            return 0;
        }
        rest = after_white; /* a lone "1/2" */
    }
    if (rest.length > 0 && ascii_is_alnum(rest.data[0])) {
        return 0;
    }
    *result = white == 2 ? RESULT_WHITE_WINS : white == 0 ? RESULT_BLACK_WINS : RESULT_DRAW;
    return text.length - rest.length;
}

static size_t dots_length(Slice text)
{
    Slice rest = text;
    while (slice_take_prefix(&rest, ".") || slice_take_prefix(&rest, "…") ||
           slice_take_prefix(&rest, "\x85")) {
    }
    return text.length - rest.length;
}

static size_t digits_length(Slice text, int *value)
{
    size_t length = 0;
    for (*value = 0;
         length < text.length && length < LONGEST_NUMBER && ascii_is_digit(text.data[length]);
         length++) {
        *value = *value * 10 + (text.data[length] - '0');
    }
    return length;
}

/* How many bytes at the start of `rest` carry on a word that has begun. */
static size_t word_continuation(Slice rest)
{
    static const char *const EN_PASSANT_ENDS[] = {".p.", ".p"};
    char first = rest.data[0];
    Nag nag = 0;
    if (ascii_is_alnum(first) || first == '\0') {
        return 1;
    }
    if (is_high(first)) {
        return wide_space_length(rest) == 0 && dots_length(rest) == 0 &&
               nag_match_symbol(rest, &nag) == 0;
    }
    if (first == '(') {
        return rest.length >= 3 && rest.data[2] == ')' && ascii_is_upper(rest.data[1]) &&
                       (rest.data[-1] == '8' || rest.data[-1] == '1')
                   ? 3
                   : 0;
    }
    if (slice_has(slice_of("-=:/@'_"), first)) {
        bool leads_on =
            rest.length > 1 && (ascii_is_alnum(rest.data[1]) ||
                                (is_high(rest.data[1]) && nag_match_symbol(rest, &nag) <= 1));
        return leads_on || first == ':' || first == '@';
    }
    return MATCH_ANY(rest, EN_PASSANT_ENDS);
}

/* The "+" of "+-" or "+=" belongs to the glyph, not to the move. */
static size_t check_marks_length(Slice text)
{
    size_t length = 0;
    Nag nag = 0;
    while (length < text.length && (text.data[length] == '+' || text.data[length] == '#') &&
           nag_match_symbol(slice_drop(text, length), &nag) == 0) {
        length++;
    }
    return length;
}

static size_t word_length(Slice text)
{
    size_t length = 1;
    for (size_t more = 1; more > 0 && length < text.length; length += more) {
        more = word_continuation(slice_drop(text, length));
    }
    return length + check_marks_length(slice_drop(text, length));
}

static Token take(Lexer *lexer, TokenKind kind, size_t length, int number)
{
    Token token = {.kind = kind, .text = {lexer->at, length}, .number = number};
    lexer->at += length;
    return token;
}

static Token take_word(Lexer *lexer)
{
    static const char *const MARKS[] = {"e.p.", "e.p", "ep", "ch", "mate"};
    Token token = take(lexer, TOKEN_WORD, word_length(lexer_rest(lexer)), 0);
    Nag nag = 0;
    if (token.text.length <= 2 && ascii_is_upper(token.text.data[0]) &&
        nag_parse(token.text, &nag)) {
        token.kind = TOKEN_NAG;
        token.number = nag;
    } else if (MATCH_ANY(token.text, MARKS) == token.text.length) {
        token.kind = TOKEN_MARK;
    }
    return token;
}

static Token take_from_digit(Lexer *lexer)
{
    Slice rest = lexer_rest(lexer);
    int value = 0;
    size_t digits = digits_length(rest, &value);
    size_t dots = dots_length(slice_drop(rest, digits));
    if (value == 0 && dots == 0) {
        return take_word(lexer); /* 0-0 or 0000 */
    }
    return take(lexer, TOKEN_NUMBER, digits + dots, value);
}

static Token take_from_symbol(Lexer *lexer)
{
    static const char *const MARKS[] = {"(e.p.)", "(ep)", ","};
    static const char *const PASSES[] = {"--", "<>"};
    Slice rest = lexer_rest(lexer);
    Nag nag = 0;
    size_t length = nag_match_symbol(rest, &nag);
    if (length > 0) {
        return take(lexer, TOKEN_NAG, length, nag);
    }
    length = dots_length(rest) + check_marks_length(rest) + MATCH_ANY(rest, MARKS);
    if (length > 0) {
        return take(lexer, TOKEN_MARK, length, 0);
    }
    if (MATCH_ANY(rest, PASSES) > 0) {
        return take(lexer, TOKEN_WORD, 2, 0);
    }
    return rest.data[0] == '(' ? take(lexer, TOKEN_OPEN, 1, 0) : take_word(lexer);
}

static Token take_numeric_nag(Lexer *lexer)
{
    int value = 0;
    size_t digits = digits_length(slice_drop(lexer_rest(lexer), 1), &value);
    return take(lexer, digits > 0 && value <= UINT8_MAX ? TOKEN_NAG : TOKEN_WORD, 1 + digits,
                value);
}

Token lexer_next(Lexer *lexer)
{
    lexer_skip_space(lexer);
    if (lexer->at == lexer->end) {
        return take(lexer, TOKEN_END, 0, 0);
    }

    Token token;
    char first = *lexer->at;
    if (ascii_is_letter(first)) {
        return take_word(lexer);
    }
    if ((first == '[' && lex_tag(lexer, &token)) || lex_comment(lexer, &token)) {
        return token;
    }
    if (first == ')') {
        return take(lexer, TOKEN_CLOSE, 1, 0);
    }
    if (first == '$') {
        return take_numeric_nag(lexer);
    }

    Result result = RESULT_UNKNOWN;
    size_t length = lexer_match_result(lexer_rest(lexer), &result);
    if (length > 0) {
        return take(lexer, TOKEN_RESULT, length, (int)result);
    }
    return ascii_is_digit(first) ? take_from_digit(lexer) : take_from_symbol(lexer);
}
