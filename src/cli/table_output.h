/* Where a report's table goes, and in what format. */
#ifndef TABIYA_CLI_TABLE_OUTPUT_H
#define TABIYA_CLI_TABLE_OUTPUT_H

#include "cli/output.h"
#include "export/table.h"

/* A zeroed TableOutput is text on standard output. */
typedef struct {
    Output output;
    TableFormat format;
} TableOutput;

/* --to and -o. */
FlagGroup table_output_flags(TableOutput *out);

/* Writes to the open output, and closes it. `summary` follows a table of text, and may be "". With
 * `status` STATUS_TROUBLE no file is replaced. Returns the status to exit with. */
Status table_output_finish(TableOutput *out, const Table *table, const char *summary,
                           Status status);

#endif
