/* spans.h again, for processors with AVX2. */
#include "base/cpu.h"

#ifdef CPU_MAY_HAVE_WIDE_BLOCKS

#include "base/ascii.h"
#include "pgn/fast/text_stats.h" /* and with it the system's headers, before the target changes */

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#define WIDE_BLOCKS
#include "pgn/fast/spans.h"

const char *spans_skip_moves_widely(const char *at, const char *end, bool stops_at_brackets)
{
    return stops_at_brackets ? spans_skip_moves(at, end, true) : spans_skip_moves(at, end, false);
}

TextStats spans_text_stats_widely(Slice text)
{
    return spans_text_stats(text);
}

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif
