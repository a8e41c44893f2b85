/* Keeping a number within limits. */
#ifndef TABIYA_BASE_CLAMP_H
#define TABIYA_BASE_CLAMP_H

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

/* -1, 0 or 1, for qsort(). */
static inline int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

/* If the limits cross, `least` wins. */
static inline int clamped(int value, int least, int most)
{
    return larger(smaller(value, most), least);
}

#endif
