/* Showing the dates of games. */
#ifndef TABIYA_REPORT_DATES_H
#define TABIYA_REPORT_DATES_H

#include "query/occasion.h"

int date_year(Range date);

/* Appends as much as is known of two dates, in order: "1953", or "2019.01.22 to 2019.01.31". */
void date_write_span(Range first, Range last, Buffer *out);

#endif
