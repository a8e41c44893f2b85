/* Monotonic time. */
#include "base/monotonic.h"

#include <time.h>

Milliseconds monotonic_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
