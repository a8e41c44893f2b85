/* What the reader must know of every byte of a file, found in one pass. */
#ifndef TABIYA_PGN_FAST_CENSUS_H
#define TABIYA_PGN_FAST_CENSUS_H

#include "base/slice.h"

typedef struct {
    size_t line_ends; /* LF, CR LF, or CR alone */
    bool is_ascii;
} Census;

Census census_of(Slice text);

#endif
