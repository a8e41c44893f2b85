/* Where a report's table goes, and in what format. */
#ifndef TABIYA_CLI_BATCH_TABLE_OUTPUT_H
#define TABIYA_CLI_BATCH_TABLE_OUTPUT_H

#include "cli/batch/output.h"
#include "report/sheet.h"

/* A zeroed TableOutput is text on standard output. */
typedef struct {
    Output output;
    TableFormat format;
} TableOutput;

/* --to and -o. */
FlagGroup table_output_flags(TableOutput *out);

SheetStyle table_output_style(const TableOutput *out);

/* Writes to the open output, and complains if that fails. */
Status table_output_write(TableOutput *out, Slice text);

/* With `status` STATUS_TROUBLE no file is replaced. Returns the status to exit with. */
Status table_output_close(TableOutput *out, Status status);

/* Both, for a table. `summary` follows a table of text, and may be "". */
Status table_output_finish(TableOutput *out, const Table *table, const char *summary,
                           Status status);

#endif
