/* Comparing the values of a tag by what they mean: round 1.10 comes after 1.9, a clock of 900+10
 * after one of 60, and a year holds all its days. */
#ifndef TABIYA_QUERY_TAG_ORDER_H
#define TABIYA_QUERY_TAG_ORDER_H

#include <stdbool.h>

typedef enum {
    ORDER_DEFAULT, /* as numbers if both are, and else as text */
    ORDER_DATE,
    ORDER_TIME,
    ORDER_ROUND,
    ORDER_TIME_CONTROL,
    ORDER_ECO,
} TagOrder;

typedef enum {
    LESS = 1 << 0,
    EQUAL = 1 << 1,
    GREATER = 1 << 2,
    LEVEL = 1 << 3, /* neither less nor greater, yet not the same: "40/7200" beside "7200" */
    CONTAINS = 1 << 4,
    LACKS = 1 << 5,
} Relation;

/* Whether a set of them is one of < <= > >=. */
static inline bool relation_is_order(unsigned relations)
{
    return ((relations & LESS) != 0) != ((relations & GREATER) != 0);
}

TagOrder tag_order_of(const char *tag);

/* NULL if values can be ordered against `bound`; else an example of one that they can. */
const char *tag_order_check_bound(TagOrder order, const char *bound);

/* The relations that `value` may have to the folded `bound`: several if it is unknown or too vague
 * to tell. Beside the bound 2000, 2000.06.15 is EQUAL and 2001 GREATER. Beside the bound
 * 2000.06.15, 2000 may be LESS, EQUAL or GREATER. */
unsigned tag_order_compare(TagOrder order, const char *value, const char *bound);

#endif
