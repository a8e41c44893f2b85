/* Guessing which name was meant by one that does not exist. */
#ifndef TABIYA_APP_NEAR_MISS_H
#define TABIYA_APP_NEAR_MISS_H

#include "base/slice.h"

/* Whether `typed` is the start of `name`, or differs by one slip of the fingers. */
bool is_near_miss(Slice typed, const char *name);

#endif
