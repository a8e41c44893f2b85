/* The operations that follow the position in a line of EPD, such as `bm Nf3 e4; id "Test 1";`. */
#ifndef TABIYA_PGN_EPD_H
#define TABIYA_PGN_EPD_H

#include "base/slice.h"

/* The operands of an operation, without quotes; empty if there is none. */
Slice epd_operands(Slice operations, const char *opcode);

#endif
