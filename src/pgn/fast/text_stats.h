/* What the reader must know of every byte of a file, found in one pass. */
#ifndef TABIYA_PGN_FAST_TEXT_STATS_H
#define TABIYA_PGN_FAST_TEXT_STATS_H

#include "base/slice.h"

typedef struct {
    size_t line_ends; /* LF, CR LF, or CR alone */
    bool is_ascii;
} TextStats;

TextStats text_stats_of(Slice text);

#endif
