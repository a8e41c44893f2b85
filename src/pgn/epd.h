/* The operations that follow the position in a line of EPD, such as `bm Nf3 e4; id "Test 1";`. */
#ifndef TABIYA_PGN_EPD_H
#define TABIYA_PGN_EPD_H

#include "base/slice.h"

/* The operands of an operation, without quotes; empty if there is none. */
Slice epd_operands(Slice operations, const char *opcode);

/* 3 for `dm 3` or `bm #3`; 0 if there is no such operation, or if `bm` has moves. */
int epd_moves_to_mate(Slice operations);

#endif
