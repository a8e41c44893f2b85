/* Noticing a filter that does not say what was meant. */
#ifndef TABIYA_QUERY_ADVICE_H
#define TABIYA_QUERY_ADVICE_H

#include "query/filter.h"

/* Whether two conditions that must both hold cannot, as two results. If so, `warning` says which.
 */
bool filter_find_clash(const Filter *filter, Error *warning);

/* For a filter that no game has passed: a likely cause, other than such a clash. */
bool filter_explain_no_match(const Filter *filter, Error *advice);

#endif
