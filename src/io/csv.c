/* Splitting CSV. */
#include "io/csv.h"

/* Stops at `byte`, or at the end. */
static Slice text_before(Slice text, char byte)
{
    const char *found = text.length > 0 ? memchr(text.data, byte, text.length) : NULL;
    return found != NULL ? slice_between(text.data, found) : text;
}

Slice csv_take_line(Slice *text)
{
    /* A piece at a time, or a file with only CRs would be searched to its end for every line. */
    enum { PIECE_BYTES = 512 };
    const char *start = text->data;
    while (text->length > 0 && !ascii_is_line_end(text->data[0])) {
        Slice piece = {text->data, text->length < PIECE_BYTES ? text->length : PIECE_BYTES};
        *text = slice_drop(*text, text_before(text_before(piece, '\n'), '\r').length);
    }
    slice_take_prefix(text, "\r");
    slice_take_prefix(text, "\n");
    return slice_between(start, text->data);
}

bool csv_is_blank(Slice line)
{
    static const char FILLERS[] = ",;|\"\x1A"; /* the last is DOS's end of file */
    slice_take_prefix(&line, "\uFEFF");
    for (size_t i = 0; i < line.length; i++) {
        if (!ascii_is_space(line.data[i]) && !slice_has(slice_of(FILLERS), line.data[i])) {
            return false;
        }
    }
    return true;
}

CsvRow csv_row(Slice line, char separator)
{
    slice_take_prefix(&line, "\uFEFF");
    while (line.length > 0 && ascii_is_line_end(slice_end(line)[-1])) {
        line.length--;
    }
    return (CsvRow){.rest = line, .separator = separator};
}

/* After an opening quote, takes the text up to the closing one. False if there is none. */
static bool take_quoted(Slice *rest, Slice *text)
{
    const char *start = rest->data;
    do {
        *rest = slice_drop(*rest, text_before(*rest, '"').length);
    } while (slice_take_prefix(rest, "\"\""));
    *text = slice_between(start, rest->data);
    return slice_take_prefix(rest, "\"");
}

static Slice take_to_separator(CsvRow *row)
{
    Slice text = text_before(row->rest, row->separator);
    row->has_ended = text.length == row->rest.length;
    row->rest = slice_drop(row->rest, row->has_ended ? text.length : text.length + 1);
    return slice_trim(text);
}

bool csv_take_field(CsvRow *row, CsvField *field)
{
    if (row->has_ended) {
        return false;
    }
    while (slice_take_prefix(&row->rest, " ")) {
    }
    *field = (CsvField){.start = row->rest.data};
    if (!slice_take_prefix(&row->rest, "\"")) {
        field->text = take_to_separator(row);
        return true;
    }

    bool is_closed = take_quoted(&row->rest, &field->text);
    field->text = slice_trim(field->text);
    if (take_to_separator(row).length > 0) {
        field->flaw = CSV_TEXT_AFTER_QUOTE;
    } else if (!is_closed) {
        field->flaw = CSV_UNCLOSED_QUOTE;
    }
    return true;
}

void csv_add_unquoted(Buffer *out, Slice text)
{
    while (text.length > 0) {
        Slice plain = text_before(text, '"');
        buffer_add_slice(out, plain);
        text = slice_drop(text, plain.length);
        if (slice_take_prefix(&text, "\"\"") || slice_take_prefix(&text, "\"")) {
            buffer_add_char(out, '"');
        }
    }
}
