/* The benchmarks' clock. */
#ifndef TABIYA_TESTS_CPU_TIME_H
#define TABIYA_TESTS_CPU_TIME_H

#include <time.h>

/* The CPU time that this process has used. */
static inline double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

#endif
