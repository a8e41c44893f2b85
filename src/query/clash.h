/* Noticing filters that stand side by side where --or was meant. */
#ifndef TABIYA_QUERY_CLASH_H
#define TABIYA_QUERY_CLASH_H

#include "query/filter.h"

typedef enum {
    CLASH_CERTAIN, /* such as two results */
    CLASH_LIKELY,  /* such as two names for White. Worth a word only if no game has passed */
} ClashKind;

/* Whether two conditions that must both hold cannot. If so, `warning` says which. */
bool filter_find_clash(const Filter *filter, ClashKind kind, Error *warning);

#endif
