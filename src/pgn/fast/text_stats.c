/* Counting line ends, by the widest means that the text and the processor allow. */
#include "pgn/fast/text_stats.h"

#include "base/cpu.h"
#include "pgn/fast/spans.h"

static TextStats text_stats_of_short(Slice text)
{
    char padded[SPAN_BYTES + 1] = {0};
    memcpy(padded, text.data, text.length);
    return spans_text_stats((Slice){padded, sizeof padded});
}

TextStats text_stats_of(Slice text)
{
    if (text.length <= SPAN_BYTES) {
        return text_stats_of_short(text);
    }
#ifdef CPU_MAY_HAVE_WIDE_BLOCKS
    if (cpu_has_wide_blocks) {
        return spans_text_stats_widely(text);
    }
#endif
    return spans_text_stats(text);
}
