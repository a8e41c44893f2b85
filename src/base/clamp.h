/* Keeping a number within limits. */
#ifndef TABIYA_BASE_CLAMP_H
#define TABIYA_BASE_CLAMP_H

static inline int at_most(int value, int most)
{
    return value < most ? value : most;
}

static inline int at_least(int value, int least)
{
    return value > least ? value : least;
}

/* If the limits cross, `least` wins. */
static inline int clamped(int value, int least, int most)
{
    return at_least(at_most(value, most), least);
}

#endif
