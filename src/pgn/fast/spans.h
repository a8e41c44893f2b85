/* Scanning text a span at a time, with a bit of a mask for each byte. It is compiled once for
 * each size of Block. */
#ifndef TABIYA_PGN_FAST_SPANS_H
#define TABIYA_PGN_FAST_SPANS_H

#include "base/ascii.h"
#include "base/block.h"
#include "pgn/fast/text_stats.h"

enum { SPAN_BYTES = 64, SPAN_BLOCKS = SPAN_BYTES / BLOCK_BYTES };

typedef uint64_t Mask;

static ALWAYS_INLINE Mask span_mask(const char *at, Block (*test)(const char *))
{
    return blocks_bits(at, SPAN_BLOCKS, test);
}

/* A letter, a digit, a space, or one of !"#$()+=>? */
static inline Block is_always_simple(Block bytes)
{
#ifdef WIDE_BLOCKS
    /* Each half of a byte is looked up, and the two answers must share a bit: 1 for the row of
     * ASCII that has the space, 2 for that of the digits, 4 for those of A and a, and 8 for P and
     * p. */
    typedef char Chars __attribute__((vector_size(BLOCK_BYTES)));
    typedef unsigned char Unsigned __attribute__((vector_size(BLOCK_BYTES)));
    const Chars rows = {0, 0, 1, 2, 4, 8, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0,
                        0, 0, 1, 2, 4, 8, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0};
    const Chars columns = {11, 15, 15, 15, 15, 14, 14, 14, 15, 15, 12, 5, 4, 6, 6, 6,
                           11, 15, 15, 15, 15, 14, 14, 14, 15, 15, 12, 5, 4, 6, 6, 6};
    return (Block)(__builtin_ia32_pshufb256(rows, (Chars)((Unsigned)bytes >> 4)) &
                   __builtin_ia32_pshufb256(columns, (Chars)bytes)) > 0;
#else
    return block_is_alnum(bytes) | block_within(bytes, ' ', '$') | block_within(bytes, '(', ')') |
           (bytes == '+') | block_within(bytes, '=', '?');
#endif
}

/* Every result holds a byte outside this set, a dash that is not castling's, or ".5". Every blank
 * line holds a line end with white space after it. */
static inline Block is_simple_in_moves(const char *at)
{
    Block before = block_load(at - 1);
    Block bytes = block_load(at);
    Block after = block_load(at + 1);
    Block is_dot = (bytes == '.') & (after != '5');
    Block is_castling = (bytes == '-') & (before == 'O');
    Block is_line_end = ((bytes == '\n') & (after > ' ')) | ((bytes == '\r') & (after == '\n'));
    return is_always_simple(bytes) | is_dot | is_castling | is_line_end;
}

static inline Block is_opening_brace(const char *at)
{
    return block_load(at) == '{';
}

static inline Block is_closing_brace(const char *at)
{
    return block_load(at) == '}';
}

static inline Block may_be_tag(const char *at)
{
    return (block_load(at) == '[') & (block_load(at + 1) != '%');
}

static inline Block is_bracket(const char *at)
{
    return block_within(block_load(at), '(', ')');
}

/* The bytes of a span that call for the lexer. `*in_comment` is 0 or 1, before it and after. */
static ALWAYS_INLINE Mask span_stops(const char *at, bool stops_at_brackets, Mask *in_comment)
{
    Mask odd =
        ~span_mask(at, is_simple_in_moves) | (stops_at_brackets ? span_mask(at, is_bracket) : 0);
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
    return stray_braces | (after_inside & span_mask(at, may_be_tag)) | (odd & ~(inside | closings));
}

/* The first byte from `at` on that is neither simple movetext nor in a simple comment. The byte
 * before `at` is read too. */
static ALWAYS_INLINE const char *spans_skip_moves(const char *at, const char *end,
                                                  bool stops_at_brackets)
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

static inline Block span_union(const char *at)
{
    Block bits = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < SPAN_BLOCKS; i++) {
        bits |= block_load(at + i * BLOCK_BYTES);
    }
    return bits;
}

static inline Block ends_line(const char *at)
{
    Block bytes = block_load(at);
    return (bytes == '\n') | ((bytes == '\r') & (block_load(at + 1) != '\n'));
}

/* `text` is longer than a span. */
static ALWAYS_INLINE TextStats spans_text_stats(Slice text)
{
    /* The last span overlaps the one before, and stops a byte short since ends_line() looks on. */
    const char *last = slice_end(text) - 1 - SPAN_BYTES;
    const char *at = text.data;
    Block seen = block_load(slice_end(text) - BLOCK_BYTES);
    long count = ascii_is_line_end(slice_end(text)[-1]);
    for (; at < last; at += SPAN_BYTES) {
        count += __builtin_popcountll(span_mask(at, ends_line));
        seen |= span_union(at);
    }
    count += __builtin_popcountll(span_mask(last, ends_line) >> (at - last));
    return (TextStats){(size_t)count, block_bits((seen | span_union(last)) < 0) == 0};
}

/* The same two, only if cpu_has_wide_blocks. */
const char *spans_skip_moves_widely(const char *at, const char *end, bool stops_at_brackets);
TextStats spans_text_stats_widely(Slice text);

#endif
