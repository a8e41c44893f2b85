/* The tokens of movetext. Words, tags, comments and text between games have files of their own.
 *
 * The text may still be in a code page, when games are being counted rather than read. So the
 * Windows bytes for a dash, a half and a hard space are known here beside their UTF-8 forms. */
#include "pgn/lexer.h"

#include "base/ascii.h"
#include "chess/spelling.h"
#include "pgn/lex_comment.h"
#include "pgn/lex_tag.h"
#include "pgn/lex_word.h"

enum { LONGEST_NUMBER = 9 };

Lexer lexer_new(Slice text)
{
    return (Lexer){
        .start = text.data,
        .at = text.data,
        .end = slice_end(text),
        .no_padding_until = text.data,
        .no_prose_until = text.data,
    };
}

const char *lexer_line_end(const Lexer *lexer, const char *place)
{
    while (place < lexer->end && !ascii_is_line_end(*place)) {
        place++;
    }
    return place;
}

/* Where files have been joined, each may begin with its own. */
static const char *before_byte_order_mark(const Lexer *lexer, const char *place)
{
    bool has_mark = place > lexer->start && ascii_is_high(place[-1]) &&
                    slice_ends_with(slice_between(lexer->start, place), "\uFEFF");
    return has_mark ? place - strlen("\uFEFF") : place;
}

bool lexer_starts_line(const Lexer *lexer, const char *place)
{
    place = before_byte_order_mark(lexer, place);
    while (place > lexer->start && ascii_is_blank(place[-1])) {
        place--;
    }
    return place == lexer->start || ascii_is_line_end(place[-1]);
}

bool lexer_follows_blank_line(const Lexer *lexer, const char *place)
{
    int line_feeds = 0;
    int returns = 0;
    place = before_byte_order_mark(lexer, place);
    for (; place > lexer->start && ascii_is_space(place[-1]); place--) {
        line_feeds += place[-1] == '\n';
        returns += place[-1] == '\r';
    }
    return line_feeds > 0 ? line_feeds > 1 : returns > 1;
}

/* Zeros may fill out the end of a file. Anywhere else they are damage, and must be reported. */
static size_t padding_length(Lexer *lexer)
{
    if (lexer->at < lexer->no_padding_until) {
        return 0;
    }
    const char *at = lexer->at;
    while (at < lexer->end && (*at == '\0' || ascii_is_space(*at))) {
        at++;
    }
    if (at < lexer->end) {
        lexer->no_padding_until = at;
        return 0;
    }
    return (size_t)(at - lexer->at);
}

/* A '%' in the first column hides its line. */
static size_t escaped_line_length(const Lexer *lexer)
{
    Slice before = slice_between(lexer->start, lexer->at);
    bool in_first_column =
        before.length == 0 || ascii_is_line_end(lexer->at[-1]) || slice_ends_with(before, "\uFEFF");
    return in_first_column ? (size_t)(lexer_line_end(lexer, lexer->at) - lexer->at) : 0;
}

static size_t unusual_space_length(Lexer *lexer)
{
    static const char *const HTML_LINE_ENDS[] = {"<br>", "<br/>", "<br />"};
    switch (*lexer->at) {
    case '%':
        return escaped_line_length(lexer);
    case '<':
        return MATCH_ANY(lexer_rest(lexer), HTML_LINE_ENDS);
    case '\0':
        return padding_length(lexer);
    case '\x1A': /* DOS ended text files with Ctrl-Z */
    case '\xA0':
        return 1;
    default:
        return ascii_is_high(*lexer->at) ? lex_wide_space_length(lexer_rest(lexer)) : 0;
    }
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
    if (slice_take_prefix(text, "1")) {
        return 2;
    }
    return slice_take_prefix(text, "0") ? 0 : -1;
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

/* Takes both scores, and returns White's or -1. */
static int take_scores(Slice *text)
{
    int white = take_score(text);
    Slice rest = *text;
    if (white >= 0 && take_score_separator(&rest) && take_score(&rest) == 2 - white) {
        *text = rest;
        return white;
    }
    return white == 1 ? white : -1; /* a lone "1/2" will do */
}

/* A fast path for the usual spellings, at the end of a line or of the text. */
static size_t standard_result_length(Slice text, Result *result)
{
    Slice rest = text;
    Result found = RESULT_UNKNOWN;
    if (slice_take_prefix(&rest, "1/2-1/2")) {
        found = RESULT_DRAW;
    } else if (slice_take_prefix(&rest, "1-0")) {
        found = RESULT_WHITE_WINS;
    } else if (slice_take_prefix(&rest, "0-1")) {
        found = RESULT_BLACK_WINS;
    }
    if (found == RESULT_UNKNOWN || (rest.length > 0 && !ascii_is_line_end(rest.data[0]))) {
        return 0;
    }
    *result = found;
    return text.length - rest.length;
}

size_t lexer_match_result(Slice text, Result *result)
{
    static const Result BY_WHITES_SCORE[] = {RESULT_BLACK_WINS, RESULT_DRAW, RESULT_WHITE_WINS};
    size_t standard = standard_result_length(text, result);
    if (standard > 0) {
        return standard;
    }

    Slice rest = text;
    if (slice_take_prefix(&rest, "*")) {
        *result = RESULT_UNKNOWN;
        return 1;
    }

    int white = take_scores(&rest);
    if (white < 0 || (rest.length > 0 && ascii_is_alnum(rest.data[0]))) {
        return 0;
    }
    *result = BY_WHITES_SCORE[white];
    return text.length - rest.length;
}

size_t lexer_dots_length(Slice text)
{
    static const char *const DOTS[] = {".", "…", "\x85"};
    size_t length = 0;
    for (size_t more = 1; more > 0; length += more) {
        more = MATCH_ANY(slice_drop(text, length), DOTS);
    }
    return length;
}

static size_t digits_length(Slice text, int *value)
{
    size_t length = 0;
    *value = 0;
    while (length < text.length && length < LONGEST_NUMBER && ascii_is_digit(text.data[length])) {
        *value = *value * 10 + (text.data[length] - '0');
        length++;
    }
    return length;
}

static Token take(Lexer *lexer, TokenKind kind, size_t length, int number)
{
    Token token = {.kind = kind, .text = {lexer->at, length}, .number = number};
    lexer->at += length;
    return token;
}

static Token take_as_comment(Lexer *lexer, size_t length)
{
    Token token = take(lexer, TOKEN_COMMENT, length, 0);
    token.value = token.text;
    return token;
}

static Token take_word(Lexer *lexer)
{
    static const char *const MARKS[] = {"e.p.", "e.p", "ep", "ch", "mate"};
    Slice word = {lexer->at, lex_word_length(lexer_rest(lexer))};
    if (ascii_is_digit(slice_end(word)[-1])) {
        return take(lexer, TOKEN_WORD, word.length, 0);
    }

    Nag nag = 0;
    if (word.length <= 2 && ascii_is_upper(word.data[0]) && nag_parse(word, &nag)) {
        return take(lexer, TOKEN_NAG, word.length, nag);
    }
    if (MATCH_ANY(word, MARKS) == word.length) {
        return take(lexer, TOKEN_MARK, word.length, 0);
    }
    size_t verdict = lex_verdict_length(lexer_rest(lexer));
    return verdict > 0 ? take_as_comment(lexer, verdict) : take(lexer, TOKEN_WORD, word.length, 0);
}

/* In place of dots after a number, some people write "1)", "1:" or "1-". */
static bool has_other_separator(const Lexer *lexer, Slice after_digits)
{
    bool is_in_brackets = lexer->at > lexer->start && lexer->at[-1] == '(';
    return !is_in_brackets && after_digits.length > 1 &&
           slice_has(slice_of("):-"), after_digits.data[0]) &&
           (after_digits.data[1] == ' ' || ascii_is_letter(after_digits.data[1]));
}

/* Spanish writers put a dash after the dot: "1.- e4". */
static size_t joined_dash_length(Slice after_dots)
{
    bool has_dash = after_dots.length > 1 && after_dots.data[0] == '-' &&
                    (ascii_is_space(after_dots.data[1]) || ascii_is_alnum(after_dots.data[1]));
    return has_dash ? 1 : 0;
}

/* ICCF's "5254" is e2-e4. No game is long enough for that to be a move's number. */
static bool is_numeric_move(Slice digits)
{
    return digits.length >= strlen("5254") &&
           spelling_read_numeric(digits, (Notation){0}).count > 0;
}

static Token take_from_digit(Lexer *lexer)
{
    int value = 0;
    size_t digits = digits_length(lexer_rest(lexer), &value);
    Slice after_digits = slice_drop(lexer_rest(lexer), digits);
    size_t separator = lexer_dots_length(after_digits);
    if (separator == 0 && value == 0) {
        return take_word(lexer); /* 0-0 or 0000 */
    }
    if (separator == 0 && is_numeric_move((Slice){lexer->at, digits})) {
        return take(lexer, TOKEN_WORD, digits, 0);
    }
    if (separator > 0) {
        separator += joined_dash_length(slice_drop(after_digits, separator));
    } else if (has_other_separator(lexer, after_digits)) {
        separator = 1;
    }
    return take(lexer, TOKEN_NUMBER, digits + separator, value);
}

/* Chess servers list the time that a move took, as in "(0:05)" or "(1:02.250)". */
static size_t time_spent_length(Slice text)
{
    Slice rest = text;
    if (!slice_take_prefix(&rest, "(")) {
        return 0;
    }
    int value = 0;
    size_t minutes = digits_length(rest, &value);
    rest = slice_drop(rest, minutes);
    if (minutes == 0 || !slice_take_prefix(&rest, ":") || digits_length(rest, &value) != 2) {
        return 0;
    }
    do {
        rest = slice_drop(rest, digits_length(rest, &value));
    } while (slice_take_prefix(&rest, ":") || slice_take_prefix(&rest, "."));
    return slice_take_prefix(&rest, ")") ? text.length - rest.length : 0;
}

static Token take_from_symbol(Lexer *lexer)
{
    static const char *const MARKS[] = {"(e.p.)", "(ep)", ","};
    static const char *const PASSES[] = {"----", "---", "--", "<>"};
    Slice rest = lexer_rest(lexer);
    Nag nag = 0;
    size_t length = nag_match_symbol(rest, &nag);
    if (length > 0) {
        return take(lexer, TOKEN_NAG, length, nag);
    }
    length = lexer_dots_length(rest) + lex_check_marks_length(rest) + MATCH_ANY(rest, MARKS);
    if (length > 0) {
        return take(lexer, TOKEN_MARK, length, 0);
    }
    length = MATCH_ANY(rest, PASSES);
    if (length > 0) {
        return take(lexer, TOKEN_WORD, length, 0);
    }
    length = time_spent_length(rest);
    if (length > 0) {
        return take_as_comment(lexer, length);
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

/* Books put a variation in square brackets. Unlike "[Diagram]", it starts with a move's number. */
static bool opens_variation(Slice text)
{
    enum { FURTHEST_NUMBER = 32 };
    text = slice_trim(
        (Slice){text.data, text.length < FURTHEST_NUMBER ? text.length : FURTHEST_NUMBER});
    Nag nag = 0;
    text = slice_trim(slice_drop(text, nag_match_symbol(text, &nag)));
    return slice_take_digits(&text).length > 0 &&
           (lexer_dots_length(text) > 0 || slice_starts_with(text, " "));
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
    if (first == '[' && opens_variation(slice_drop(lexer_rest(lexer), 1))) {
        return take(lexer, TOKEN_OPEN, 1, 0);
    }
    if (first == ')' || first == ']') {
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
