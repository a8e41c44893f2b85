/* Writing a report. */
#include "cli/batch/table_output.h"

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

SheetStyle table_output_style(const TableOutput *out)
{
    return out->format == TABLE_TEXT ? sheet_text_style(false) : SHEET_DATA;
}

Status table_output_write(TableOutput *out, Slice text)
{
    Error error;
    return output_write(&out->output, text, &error) ? STATUS_DONE
                                                    : cli_complain("%s", error.message);
}

Status table_output_close(TableOutput *out, Status status)
{
    Error error;
    return output_close(&out->output, status != STATUS_TROUBLE, &error)
               ? status
               : cli_complain("%s", error.message);
}

Status table_output_finish(TableOutput *out, const Table *table, const char *summary, Status status)
{
    Buffer text = {0};
    if (status != STATUS_TROUBLE || table_row_count(table) > 0) {
        table_write(table, out->format, &text);
    }
    if (out->format == TABLE_TEXT && text.length > 0 && summary[0] != '\0') {
        buffer_printf(&text, "\n%s\n", summary);
    }
    status = worse_status(status, table_output_write(out, buffer_slice(&text)));
    buffer_free(&text);
    return table_output_close(out, status);
}
