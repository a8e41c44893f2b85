/* The rows and fields of a CSV file. A row is always one line, even inside quotes, so that a quote
 * which is never closed cannot swallow the rows after it. */
#ifndef TABIYA_IO_CSV_H
#define TABIYA_IO_CSV_H

#include "base/buffer.h"

typedef enum { CSV_SOUND, CSV_UNCLOSED_QUOTE, CSV_TEXT_AFTER_QUOTE } CsvFlaw;

typedef struct {
    Slice text; /* without the quotes and spaces around it; inner quotes are still doubled */
    const char *start;
    CsvFlaw flaw;
} CsvField;

typedef struct {
    Slice rest;
    char separator;
    bool has_ended;
} CsvRow;

/* Removes and returns the first line, with its LF, CR LF or CR. */
Slice csv_take_line(Slice *text);

/* Whether the line holds nothing but separators, quotes and white space. */
bool csv_is_blank(Slice line);

CsvRow csv_row(Slice line, char separator);

/* False when no field is left. */
bool csv_take_field(CsvRow *row, CsvField *field);

/* Appends a field's text, with each doubled quote as one. */
void csv_add_unquoted(Buffer *out, Slice text);

#endif
