/* --sort and --dedupe, for which no game can be written until the last has been read. */
#ifndef TABIYA_CLI_BATCH_ARRANGE_H
#define TABIYA_CLI_BATCH_ARRANGE_H

#include "cli/batch/scan.h"
#include "db/sort.h"

/* A zeroed Arrangement asks for neither. */
typedef struct {
    SortOrder order;
    bool dedupes;
    const char *duplicates_path; /* or NULL */
} Arrangement;

/* All the flags, or only --sort. */
FlagGroup arrange_flags(Arrangement *arrangement);
FlagGroup arrange_sort_flag(Arrangement *arrangement);

/* Refuses flags that do not go together, before anything is read. A job `regroups` if it merges
 * games or splits them, and so writes them itself. */
bool arrange_check(const Arrangement *arrangement, const Job *job, Operands files, bool regroups,
                   Error *error);

/* These stand in for scan_files() and scan_and_count(). */
Status arrange_files(const Arrangement *arrangement, const Job *job, Operands files);
Status arrange_and_count(const Arrangement *arrangement, Job *job, Operands files);

#endif
