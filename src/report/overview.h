/* One screen on a player: what to work on, or what to prepare against. */
#ifndef TABIYA_REPORT_OVERVIEW_H
#define TABIYA_REPORT_OVERVIEW_H

#include "report/sheet.h"
#include "report/stats.h"

Sheet *overview_make(const Stats *stats, SheetStyle style);

#endif
