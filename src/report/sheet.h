/* A finished report: a table, the text around it, and the games behind each of its rows. */
#ifndef TABIYA_REPORT_SHEET_H
#define TABIYA_REPORT_SHEET_H

#include "db/database.h"
#include "export/table.h"

typedef enum {
    SHEET_UNICODE, /* for a person: it fits a screen, with few columns and short headings */
    SHEET_ASCII,
    SHEET_DATA, /* for a program: always the same columns */
} SheetStyle;

enum { SHEET_MOST_COLUMNS = 64 };

typedef struct {
    char *title; /* of its games */
    size_t first_game;
} SheetRow;

typedef struct {
    SheetStyle style;
    Buffer title;
    Buffer preface; /* whole lines, above the table */
    Table table;
    Buffer summary; /* sentences, below it */

    TableColumn columns[SHEET_MOST_COLUMNS + 1];
    size_t column_count;
    size_t fixed_columns; /* those that stay when it is scrolled sideways; 0 if it need not be */
    bool is_numbered;     /* the first column counts the rows */

    SheetRow *rows;
    size_t row_count;
    size_t row_capacity;
    GameId *games; /* row after row */
    size_t game_count;
    size_t game_capacity;
} Sheet;

/* In the locale's own letters, unless ASCII is wanted. */
SheetStyle sheet_text_style(bool wants_ascii);

Sheet *sheet_new(SheetStyle style);

/* Takes NULL too. */
void sheet_free(Sheet *sheet);

/* All come before the first row. The name is copied. */
void sheet_add_column(Sheet *sheet, TableColumn column);

/* The cells then go to `table`, and the games to sheet_add_game(). */
void sheet_start_row(Sheet *sheet, const char *title);
void sheet_add_game(Sheet *sheet, GameId game);

/* A cell with that many decimals, which is empty for NAN. */
void sheet_add_number(Sheet *sheet, double number, int decimals);

const GameId *sheet_games_of(const Sheet *sheet, size_t row, size_t *count);

/* Adds a sentence to the summary. */
void sheet_say(Sheet *sheet, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds "Left out: 3 WHATs." to it, unless there are none. */
void sheet_say_left_out(Sheet *sheet, size_t count, const char *one, const char *many);

/* CSV and JSON have the table alone. */
void sheet_write(const Sheet *sheet, TableFormat format, Buffer *out);

#endif
