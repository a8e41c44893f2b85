/* Rules a game out from the bare text of its tags, which is much quicker than parsing them. */
#ifndef TABIYA_QUERY_PREFILTER_H
#define TABIYA_QUERY_PREFILTER_H

#include "query/filter.h"

/* Sets a condition's keywords: small ASCII letters and digits, of which the folded tags of every
 * match hold the first, or else the second if there is one. With no first, nothing is known. */
void prefilter_choose_keywords(Condition *condition);

bool prefilter_may_pass(const Filter *filter, Slice tags);

/* False only if `tags` is ASCII, and does not hold the keyword in either case. */
bool keyword_may_be_in(Slice keyword, Slice tags);

#endif
