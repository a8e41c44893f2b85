/* Where words end. */
#include "pgn/lex_word.h"

#include "base/ascii.h"
#include "chess/spelling.h"
#include "pgn/lexer.h"

enum { LONGEST_GLUED_NUMBER = 3, LONGEST_MOVE = 24 };

size_t lex_wide_space_length(Slice text)
{
    return spelling_wide_space_length(text) + spelling_invisible_length(text);
}

static size_t glyph_length(Slice text)
{
    Nag nag = 0;
    return nag_match_symbol(text, &nag);
}

size_t lex_check_marks_length(Slice text)
{
    size_t length = 0;
    while (length < text.length && (text.data[length] == '+' || text.data[length] == '#') &&
           glyph_length(slice_drop(text, length)) == 0) {
        length++;
    }
    return length;
}

/* The byte at `index`, or a space past the end. */
static char byte_at(Slice text, size_t index)
{
    return (char)(index < text.length ? text.data[index] : ' ');
}

size_t lex_verdict_length(Slice text)
{
    static const char *const SIDES[] = {"White ", "Black ", "white ", "black "};
    static const char *const VERDICTS[] = {"resigns", "resigned",  "wins", "draw agreed",
                                           "drawn",   "checkmate", "draw", "stalemate"};
    size_t side = MATCH_ANY(text, SIDES);
    Slice rest = slice_drop(text, side);
    for (size_t i = 0; i < COUNT_OF(VERDICTS); i++) {
        size_t length = strlen(VERDICTS[i]);
        if (length <= rest.length && !ascii_is_alnum(byte_at(rest, length)) &&
            slice_is_ignoring_case((Slice){rest.data, length}, VERDICTS[i])) {
            return side + length;
        }
    }
    return 0;
}

/* Text that has lost its line ends runs a move into the next number or the result: "e52.Nf3". */
static bool starts_glued_number(char previous, Slice rest)
{
    if (previous != 'O' && (previous < '1' || previous > '8')) {
        return false;
    }
    size_t digits = 1;
    while (digits < LONGEST_GLUED_NUMBER && ascii_is_digit(byte_at(rest, digits))) {
        digits++;
    }
    Result result = RESULT_UNKNOWN;
    return byte_at(rest, digits) == '.' || lexer_match_result(rest, &result) > 0;
}

static bool is_last_rank(char byte)
{
    return byte == '1' || byte == '8';
}

/* The joint of a move that is spaced out: "e2 - e4", "Q x d5", "0 - 0" or "a8 = Q". */
static size_t spaced_joint_length(char previous, Slice rest)
{
    enum { JOINT_LENGTH = 3 };
    if (byte_at(rest, 2) != ' ') {
        return 0;
    }
    char sign = byte_at(rest, 1);
    char next = byte_at(rest, JOINT_LENGTH);
    bool joins_squares = (sign == '-' || sign == 'x') && next >= 'a' && next <= 'h';
    bool joins_castling = sign == '-' && next == previous && (next == 'O' || next == '0');
    bool joins_promotion = sign == '=' && is_last_rank(previous) && next == 'Q' &&
                           ascii_is_space(byte_at(rest, JOINT_LENGTH + 1));
    return joins_squares || joins_castling || joins_promotion ? JOINT_LENGTH : 0;
}

/* The "(Q)" of "e8(Q)". */
static size_t bracketed_piece_length(char previous, Slice rest)
{
    bool fits =
        is_last_rank(previous) && ascii_is_letter(byte_at(rest, 1)) && byte_at(rest, 2) == ')';
    return fits ? strlen("(Q)") : 0;
}

/* Whether a sign such as '-' or '=' leads to more of the move, and does not start a glyph. */
static bool sign_leads_on(Slice rest)
{
    char next = byte_at(rest, 1);
    return ascii_is_alnum(next) || (ascii_is_high(next) && glyph_length(rest) <= 1);
}

/* How many bytes at the start of `rest` carry on a word whose last byte so far is `previous`. */
static size_t continuation_length(char previous, Slice rest)
{
    static const char *const EN_PASSANT_ENDS[] = {".p.", ".p"};
    char first = rest.data[0];
    if (ascii_is_letter(first)) {
        return 1;
    }
    if (ascii_is_digit(first)) {
        return starts_glued_number(previous, rest) ? 0 : 1;
    }
    if (ascii_is_high(first)) {
        bool stands_apart = lex_wide_space_length(rest) > 0 || lexer_dots_length(rest) > 0 ||
                            glyph_length(rest) > 0;
        return stands_apart ? 0 : 1;
    }

    switch (first) {
    case ' ':
        return spaced_joint_length(previous, rest);
    case '(':
        return bracketed_piece_length(previous, rest);
    case '.':
        return MATCH_ANY(rest, EN_PASSANT_ENDS);
    case ':':
    case '@':
    case '\0':
        return 1;
    case '-':
    case '=':
    case '/':
    case '_':
    case '\'':
        return sign_leads_on(rest) ? 1 : 0;
    default:
        return 0;
    }
}

static bool may_be_whole_move(Slice word)
{
    char last = slice_end(word)[-1];
    return ascii_is_digit(last) || last == 'O' || slice_has(word, '=') ||
           (word.length > 1 && ascii_is_digit(slice_end(word)[-2]) && ascii_is_upper(last));
}

/* A gap that a typesetter left inside a move: "♘ f3", or a soft hyphen. */
static size_t inner_gap_length(Slice word, Slice rest)
{
    size_t gap = spelling_invisible_length(rest);
    if (gap > 0) {
        bool is_hyphen = slice_starts_with(rest, "\u00AD");
        bool leads_on = ascii_is_alnum(byte_at(rest, gap)) || byte_at(rest, gap) == '-';
        return leads_on && (is_hyphen || !may_be_whole_move(word)) ? gap : 0;
    }
    if (!ascii_is_high(word.data[0]) || !spelling_is_lone_figurine(word)) {
        return 0;
    }
    gap = rest.data[0] == ' ' ? 1 : spelling_wide_space_length(rest);
    return ascii_is_lower(byte_at(rest, gap)) ? gap : 0;
}

size_t lex_word_length(Slice text)
{
    size_t length = 1;
    for (size_t more = 1; more > 0 && length < text.length; length += more) {
        Slice rest = slice_drop(text, length);
        more = continuation_length(text.data[length - 1], rest);
        if (more == 0 && length < LONGEST_MOVE) {
            more = inner_gap_length((Slice){text.data, length}, rest);
        }
    }
    return length + lex_check_marks_length(slice_drop(text, length));
}
