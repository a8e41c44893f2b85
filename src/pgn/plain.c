/* Skipping plain text without cutting it into tokens. */
#include "pgn/plain.h"

#include "pgn/lex_tag.h"

/* Movetext is scanned a span at a time, with a bit of a mask for each byte. */
enum { SPAN_BLOCKS = 4, SPAN_BYTES = SPAN_BLOCKS * BLOCK_BYTES };

typedef uint64_t Mask;

static ALWAYS_INLINE Mask span_mask(const char *at, Block (*test)(const char *))
{
    return blocks_bits(at, SPAN_BLOCKS, test);
}

/* Every result holds a byte outside this set, a dash that is not castling's, or ".5". Every blank
 * line holds a line end with white space after it. */
static inline Block is_plain_in_moves(const char *at)
{
    Block before = block_load(at - 1);
    Block bytes = block_load(at);
    Block after = block_load(at + 1);
    Block is_sign = block_within(bytes, ' ', '$') | block_within(bytes, '(', ')') | (bytes == '+') |
                    block_within(bytes, '=', '?');
    Block is_dot = (bytes == '.') & (after != '5');
    Block is_castling = (bytes == '-') & (before == 'O');
    Block is_line_end = ((bytes == '\n') & (after > ' ')) | ((bytes == '\r') & (after == '\n'));
    return block_is_alnum(bytes) | is_sign | is_dot | is_castling | is_line_end;
}

static inline Block is_opening_brace(const char *at)
{
    return block_load(at) == '{';
}

static inline Block is_closing_brace(const char *at)
{
    return block_load(at) == '}';
}

static inline Block is_bracket(const char *at)
{
    return block_within(block_load(at), '(', ')');
}

/* The bytes of a span that call for the lexer. `*in_comment` is 0 or 1, before it and after. */
static ALWAYS_INLINE Mask span_stops(const char *at, bool stops_at_brackets, Mask *in_comment)
{
    Mask odd =
        ~span_mask(at, is_plain_in_moves) | (stops_at_brackets ? span_mask(at, is_bracket) : 0);
    if ((odd | *in_comment) == 0) {
        return 0;
    }

    /* Where braces alternate, the subtraction sets the bits from each '{' up to its '}'. */
    Mask openings = span_mask(at, is_opening_brace);
    Mask closings = span_mask(at, is_closing_brace);
    Mask inside = closings - openings - *in_comment;
    Mask after_inside = inside << 1 | *in_comment;
    Mask stray_braces = (openings & after_inside) | (closings & ~after_inside);
    *in_comment = inside >> (SPAN_BYTES - 1);
    return stray_braces | (after_inside & span_mask(at, plain_may_be_tag)) |
           (odd & ~(inside | closings));
}

/* The first byte from `at` on that is neither plain movetext nor in a plain comment. */
static ALWAYS_INLINE const char *skip_moves(const char *at, const char *end, bool stops_at_brackets)
{
    Mask in_comment = 0;
    for (; end - at > SPAN_BYTES; at += SPAN_BYTES) {
        Mask stops = span_stops(at, stops_at_brackets, &in_comment);
        if (stops != 0) {
            return at + __builtin_ctzll(stops);
        }
    }
    return at;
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

const char *plain_skip_moves(Lexer *lexer)
{
    const char *stop = skip_moves(lexer->at, lexer->end, true);
    lexer->at = last_word(lexer->at, before_open_comment(lexer->at, stop));
    return stop;
}

static const char FIRST_TAG[] = "[Event \"";

static ALWAYS_INLINE bool take_tag(Lexer *lexer, Token *tag)
{
    return plain_take_tag(lexer, tag) ||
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

size_t plain_game_length(Slice text)
{
    Lexer lexer = lexer_new(text);
    if (!slice_starts_with(text, FIRST_TAG) || !skip_tags(&lexer) ||
        !slice_starts_with(lexer_rest(&lexer), "1.")) {
        return 0;
    }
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
