/* An event as a table. */
#ifndef TABIYA_REPORT_CROSSTABLE_H
#define TABIYA_REPORT_CROSSTABLE_H

#include "report/events.h"
#include "report/sheet.h"

/* Text has a column for each opponent of a round robin, or else for each round. An event that needs
 * more than this, or more meetings in one cell, has its standings alone. */
enum { CROSSTABLE_MOST_COLUMNS = 50, CROSSTABLE_MOST_MEETINGS = 60 };

/* The caller frees each sheet. */
Sheet *crosstable_make(const Events *events, const Event *event, SheetStyle style);

/* A row for each event. Its rows have no games. */
Sheet *crosstable_list_events(const Events *events, SheetStyle style);

/* A table of data with its columns and no rows. */
Sheet *crosstable_empty(void);

#endif
