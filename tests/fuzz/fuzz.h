/* What every libFuzzer target includes. */
#ifndef TABIYA_TESTS_FUZZ_H
#define TABIYA_TESTS_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/slice.h"
#include "chess/chess.h"

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input as text, with the chess tables made ready for it. */
static inline Slice fuzz_start(const uint8_t *data, size_t size)
{
    static bool is_ready;
    if (!is_ready) {
        chess_init();
        is_ready = true;
    }
    return (Slice){(const char *)data, size};
}

/* Stops the run, and has libFuzzer save the input, unless `holds`. */
static inline void fuzz_require(bool holds, const char *fault)
{
    if (!holds) {
        fprintf(stderr, "fault: %s\n", fault);
        abort();
    }
}

#endif
