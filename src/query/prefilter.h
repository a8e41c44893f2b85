/* Rules a game out from the bare text of its tags, which is much quicker than parsing them. */
#ifndef TABIYA_QUERY_PREFILTER_H
#define TABIYA_QUERY_PREFILTER_H

#include "query/filter.h"

/* Small ASCII letters and digits that the folded tags of every match must hold in a row, or "". It
 * points into the filter. */
Slice filter_keyword(const Filter *filter);

/* False only if `tags` is ASCII, and does not hold the keyword in either case. */
bool keyword_may_be_in(Slice keyword, Slice tags);

#endif
