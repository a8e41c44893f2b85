/* The pages of a report on a player. */
#ifndef TABIYA_REPORT_STATS_SHEET_H
#define TABIYA_REPORT_STATS_SHEET_H

#include "report/sheet.h"
#include "report/stats.h"

typedef enum {
    PAGE_OVERVIEW,
    PAGE_COLOUR,
    PAGE_OPENING,
    PAGE_SPEED,
    PAGE_YEAR,
    PAGE_OPPONENT,
} StatsPage;

enum { STATS_PAGE_COUNT = PAGE_OPPONENT + 1 };

/* The word that follows --by. */
const char *stats_page_name(StatsPage page);
bool stats_page_named(Slice name, StatsPage *page, Error *error);

/* The stats must be finished. The caller frees the sheet. */
Sheet *stats_sheet_make(const Stats *stats, StatsPage page, SheetStyle style);

#endif
