/* Filling and writing a table. */
#include "export/table.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/width.h"
#include "export/quote.h"

void table_free(Table *table)
{
    intern_free(&table->values);
    free(table->cells);
    *table = (Table){.columns = table->columns, .is_compact = table->is_compact};
}

void table_add(Table *table, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);

    table->cells =
        memory_grow(table->cells, &table->cell_capacity, table->cell_count + 1, sizeof(StringId));
    table->cells[table->cell_count++] = intern(&table->values, buffer_text(&text));
    buffer_free(&text);
}

static size_t column_count(const Table *table)
{
    size_t count = 1;
    while (table->columns[count].name != NULL) {
        count++;
    }
    return count;
}

size_t table_row_count(const Table *table)
{
    return table->cell_count / column_count(table);
}

/* Line 0 has the headings. */
static const char *cell_at(const Table *table, size_t line, size_t column)
{
    if (line == 0) {
        return table->columns[column].name;
    }
    return interned(&table->values, table->cells[(line - 1) * column_count(table) + column]);
}

bool table_format_named(const char *name, TableFormat *format, Error *error)
{
    static const char *const NAMES[] = {
        [TABLE_TEXT] = "text", [TABLE_CSV] = "csv", [TABLE_JSON] = "json"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            *format = (TableFormat)i;
            return true;
        }
    }
    return FAIL(error, "a report is written as text, csv or json, not '%s'", name);
}

static size_t column_width(const Table *table, size_t column)
{
    size_t width = 0;
    for (size_t line = 0; line <= table_row_count(table); line++) {
        size_t needed = text_width(slice_of(cell_at(table, line, column)));
        width = needed > width ? needed : width;
    }
    size_t widest = table->columns[column].widest;
    return widest > 0 && widest < width ? widest : width;
}

static void add_aligned(const TableColumn *column, const char *text, size_t width, Buffer *out)
{
    Buffer printable = {0};
    size_t needed = text_width(slice_of(text));
    if (column->is_number && needed < width) {
        buffer_add_repeated(&printable, ' ', width - needed);
    }
    utf8_add_printable(&printable, slice_of(text));
    text_add_padded(out, buffer_slice(&printable), width);
    buffer_free(&printable);
}

static void write_text(const Table *table, Buffer *out)
{
    size_t *widths = memory_new(column_count(table), sizeof(size_t));
    for (size_t column = 0; column < column_count(table); column++) {
        widths[column] = column_width(table, column);
    }
    for (size_t line = 0; line <= table_row_count(table); line++) {
        for (size_t column = 0; column < column_count(table); column++) {
            add_aligned(&table->columns[column], cell_at(table, line, column), widths[column], out);
            buffer_add(out, table->is_compact ? " " : "  ");
        }
        while (slice_ends_with(buffer_slice(out), " ")) {
            buffer_truncate(out, out->length - 1);
        }
        buffer_add_char(out, '\n');
    }
    free(widths);
}

static void write_csv_line(const Table *table, size_t line, Buffer *out)
{
    for (size_t column = 0; column < column_count(table); column++) {
        buffer_add(out, column > 0 ? "," : "");
        if (table->columns[column].is_number) {
            buffer_add(out, cell_at(table, line, column));
        } else {
            csv_add_cell(out, cell_at(table, line, column));
        }
    }
    buffer_add_char(out, '\n');
}

static void write_json_line(const Table *table, size_t line, Buffer *out)
{
    for (size_t column = 0; column < column_count(table); column++) {
        const char *text = cell_at(table, line, column);
        buffer_printf(out, "%c\"%s\":", column > 0 ? ',' : '{', table->columns[column].name);
        if (table->columns[column].is_number) {
            buffer_add(out, text[0] != '\0' ? text : "null");
        } else {
            json_add_string(out, slice_of(text));
        }
    }
    buffer_add(out, "}\n");
}

void table_write(const Table *table, TableFormat format, Buffer *out)
{
    if (format == TABLE_TEXT) {
        write_text(table, out);
        return;
    }
    for (size_t line = 0; line <= table_row_count(table); line++) {
        if (format == TABLE_CSV) {
            write_csv_line(table, line, out);
        } else if (line > 0) {
            write_json_line(table, line, out);
        }
    }
}
