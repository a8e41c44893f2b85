/* Numbers from the free text of tags, for filtering and sorting. */
#ifndef TABIYA_QUERY_TAG_VALUE_H
#define TABIYA_QUERY_TAG_VALUE_H

#include <stdint.h>

#include "base/slice.h"

/* Whole numbers from `least` to `most`. */
typedef struct {
    int least;
    int most;
} Range;

static inline bool range_has(Range range, int value)
{
    return value >= range.least && value <= range.most;
}

/* The days, as YYYYMMDD, that a date may stand for: "1993.??.??" is the whole of that year.
 * False if it has no year. */
bool tag_value_date(Slice text, Range *days);

/* Tags may spell a date anyhow, but this takes only a year, and perhaps its month and day. */
bool tag_value_exact_date(Slice text, Range *days);

/* The codes, from 0 for A00 to 499 for E99, that "B", "B9" or "B90" stands for. */
bool tag_value_eco(Slice text, Range *codes);

/* A rating, or any other whole number that is not negative. */
bool tag_value_number(Slice text, Range *number);

/* From 1 to 9999; or 0 if `text` is NULL or no rating. */
uint16_t tag_value_rating(const char *text);

#endif
