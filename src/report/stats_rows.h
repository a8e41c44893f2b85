/* The columns and rows that all the tables of a player have in common. */
#ifndef TABIYA_REPORT_STATS_ROWS_H
#define TABIYA_REPORT_STATS_ROWS_H

#include "report/groups.h"
#include "report/sheet.h"

/* The sheet's last column may then be added. */
Sheet *stats_rows_start(const Stats *stats, SheetStyle style);

/* Text has no room for the family in each row of its variations, so this puts it in the title. */
void stats_rows_name_family(Sheet *sheet, const Stats *stats, const Groups *groups);

/* Starts a row, and fills all the common columns. `label` is NULL for the group's usual name. */
void stats_rows_add(Sheet *sheet, Grouping by, const Group *group, const char *label);

/* Says which games do not count. */
void stats_rows_finish(Sheet *sheet, const Stats *stats);

#endif
