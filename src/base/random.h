/* A small seeded generator (SplitMix64). The same seed gives the same numbers everywhere. */
#ifndef TABIYA_BASE_RANDOM_H
#define TABIYA_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* A generator that differs from run to run. */
Random random_from_clock(void);

uint64_t random_next(Random *random);

/* A number from 0 to `bound` - 1. `bound` must not be 0. */
size_t random_below(Random *random, size_t bound);

#endif
