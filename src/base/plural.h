/* Counting things in a message. */
#ifndef TABIYA_BASE_PLURAL_H
#define TABIYA_BASE_PLURAL_H

#include <stddef.h>

/* The ending of a regular noun after that count. */
static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

#endif
