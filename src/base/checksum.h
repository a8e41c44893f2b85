/* Tells whether bytes are still the same. It guards against accidents, not against forgery. */
#ifndef TABIYA_BASE_CHECKSUM_H
#define TABIYA_BASE_CHECKSUM_H

#include <stdint.h>

#include "base/slice.h"

/* Recovery files store these values, so the formula is part of their format. */
uint64_t checksum_of(Slice bytes);

/* For a checksum that is made a value at a time, starting from 0. */
uint64_t checksum_add(uint64_t sum, uint64_t value);

#endif
