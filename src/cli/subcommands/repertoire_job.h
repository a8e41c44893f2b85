/* What `deviations` and `gaps` share: a repertoire, and games to set against it. */
#ifndef TABIYA_CLI_SUBCOMMANDS_REPERTOIRE_JOB_H
#define TABIYA_CLI_SUBCOMMANDS_REPERTOIRE_JOB_H

#include "cli/batch/scan.h"
#include "cli/batch/table_output.h"
#include "train/repertoire/repertoire.h"

/* Zero it, and give `job` its `render` and `context`. */
typedef struct {
    Job job;
    TableOutput out;
    bool has_side;
    Color side;

    Operands games;
    bool is_own; /* the repertoire is one of the user's */
    Repertoire repertoire;
} RepertoireJob;

/* Reads the command line and the repertoire. False if the program should now exit with `*status`.
 */
bool repertoire_job_start(RepertoireJob *job, const char *name, const char *usage, char **argv,
                          Status *status);

/* Opens the output, and renders each game in the order of the files. */
Status repertoire_job_scan(RepertoireJob *job);

/* Writes the table; or for --count, the number of its rows. */
Status repertoire_job_finish(RepertoireJob *job, const Table *table, const char *summary,
                             Status status);

void repertoire_job_free(RepertoireJob *job);

#endif
