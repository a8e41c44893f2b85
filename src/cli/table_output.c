/* Writing a report. */
#include "cli/table_output.h"

enum { FLAG_TO, FLAG_OUTPUT };

static const Flag FLAGS[] = {
    [FLAG_TO] = {"to", '\0', "FORMAT", "text (default), csv or json"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "Write to FILE"},
    {0},
};

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    TableOutput *out = context;
    if (index == FLAG_OUTPUT) {
        out->output.path = argument;
        return true;
    }
    return table_format_named(argument, &out->format, error);
}

FlagGroup table_output_flags(TableOutput *out)
{
    return (FlagGroup){"Writing", FLAGS, handle_flag, out};
}

Status table_output_finish(TableOutput *out, const Table *table, const char *summary, Status status)
{
    Buffer text = {0};
    Error error;
    if (status != STATUS_TROUBLE || table_row_count(table) > 0) {
        table_write(table, out->format, &text);
    }
    if (out->format == TABLE_TEXT && text.length > 0 && summary[0] != '\0') {
        buffer_printf(&text, "\n%s\n", summary);
    }
    if (!output_write(&out->output, buffer_slice(&text), &error)) {
        status = cli_complain("%s", error.message);
    }
    buffer_free(&text);
    return output_close(&out->output, status != STATUS_TROUBLE, &error)
               ? status
               : cli_complain("%s", error.message);
}
