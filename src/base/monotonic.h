/* Time for clocks and deadlines, which a change of the system's date does not disturb. */
#ifndef TABIYA_BASE_MONOTONIC_H
#define TABIYA_BASE_MONOTONIC_H

#include <stdint.h>

typedef int64_t Milliseconds;

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };

/* A deadline that never comes. */
#define NEVER INT64_MAX

Milliseconds monotonic_now(void);

static inline Milliseconds earlier_of(Milliseconds a, Milliseconds b)
{
    return a < b ? a : b;
}

#endif
