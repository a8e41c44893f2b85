/* Filling and writing a sheet. */
#include "report/sheet.h"

#include <langinfo.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/width.h"

enum { SUMMARY_COLUMNS = 79 };

SheetStyle sheet_text_style(bool wants_ascii)
{
    return wants_ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0 ? SHEET_ASCII : SHEET_UNICODE;
}

Sheet *sheet_new(SheetStyle style)
{
    Sheet *sheet = memory_new(1, sizeof *sheet);
    sheet->style = style;
    sheet->table = (Table){.columns = sheet->columns, .is_compact = true};
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    if (sheet == NULL) {
        return;
    }
    for (size_t i = 0; i < sheet->column_count; i++) {
        free((char *)sheet->columns[i].name);
    }
    for (size_t i = 0; i < sheet->row_count; i++) {
        free(sheet->rows[i].title);
    }
    buffer_free(&sheet->title);
    buffer_free(&sheet->preface);
    buffer_free(&sheet->summary);
    table_free(&sheet->table);
    free(sheet->rows);
    free(sheet->games);
    free(sheet);
}

void sheet_add_column(Sheet *sheet, TableColumn column)
{
    column.name = string_clone(column.name);
    sheet->columns[sheet->column_count++] = column;
}

void sheet_start_row(Sheet *sheet, const char *title)
{
    sheet->rows =
        memory_grow(sheet->rows, &sheet->row_capacity, sheet->row_count + 1, sizeof(SheetRow));
    sheet->rows[sheet->row_count++] = (SheetRow){string_clone(title), sheet->game_count};
}

void sheet_add_game(Sheet *sheet, GameId game)
{
    sheet->games =
        memory_grow(sheet->games, &sheet->game_capacity, sheet->game_count + 1, sizeof game);
    sheet->games[sheet->game_count++] = game;
}

void sheet_add_number(Sheet *sheet, double number, int decimals)
{
    if (isnan(number)) {
        table_add(&sheet->table, "%s", "");
    } else {
        table_add(&sheet->table, "%.*f", decimals, number);
    }
}

const GameId *sheet_games_of(const Sheet *sheet, size_t row, size_t *count)
{
    size_t end = row + 1 < sheet->row_count ? sheet->rows[row + 1].first_game : sheet->game_count;
    *count = end - sheet->rows[row].first_game;
    return sheet->games + sheet->rows[row].first_game;
}

void sheet_say(Sheet *sheet, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_add(&sheet->summary, sheet->summary.length > 0 ? " " : "");
    buffer_vprintf(&sheet->summary, format, arguments);
    va_end(arguments);
}

void sheet_say_left_out(Sheet *sheet, size_t count, const char *one, const char *many)
{
    if (count > 0) {
        sheet_say(sheet, "Left out: %zu %s.", count, count == 1 ? one : many);
    }
}

static void write_summary(Slice summary, Buffer *out)
{
    buffer_add(out, summary.length > 0 ? "\n" : "");
    while (summary.length > 0) {
        utf8_add_printable(out, text_take_line(&summary, SUMMARY_COLUMNS));
        buffer_add_char(out, '\n');
    }
}

void sheet_write(const Sheet *sheet, TableFormat format, Buffer *out)
{
    if (format != TABLE_TEXT) {
        table_write(&sheet->table, format, out);
        return;
    }
    utf8_add_printable(out, buffer_slice(&sheet->title));
    buffer_add_char(out, '\n');
    utf8_add_printable(out, buffer_slice(&sheet->preface));
    buffer_add_char(out, '\n');
    table_write(&sheet->table, format, out);
    write_summary(buffer_slice(&sheet->summary), out);
}
