/* The rows of a report, which are written as lined-up text, CSV or JSON Lines. */
#ifndef TABIYA_EXPORT_TABLE_H
#define TABIYA_EXPORT_TABLE_H

#include "base/error.h"
#include "base/intern.h"

typedef enum { TABLE_TEXT, TABLE_CSV, TABLE_JSON } TableFormat;

typedef struct {
    const char *name; /* NULL ends the list */
    bool is_number;
    size_t widest; /* in text, longer values are cut; 0 for no limit */
} TableColumn;

/* Set `columns` and perhaps `is_compact`, and leave the rest zeroed. */
typedef struct {
    const TableColumn *columns;
    bool is_compact; /* in text, one space parts the columns and not two */
    StringTable values;
    StringId *cells; /* row after row */
    size_t cell_count;
    size_t cell_capacity;
} Table;

void table_free(Table *table);

/* Fills the next cell. An empty one stands for "not known". */
void table_add(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);

size_t table_row_count(const Table *table);

bool table_format_named(const char *name, TableFormat *format, Error *error);

/* A line for each row. Text and CSV start with a line of headings. */
void table_write(const Table *table, TableFormat format, Buffer *out);

#endif
