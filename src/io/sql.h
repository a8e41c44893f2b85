/* An SQLite database, in a build that has the library. */
#ifndef TABIYA_IO_SQL_H
#define TABIYA_IO_SQL_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct sqlite3 Sql;

typedef enum { SQL_INTEGER, SQL_REAL, SQL_TEXT } SqlType;

/* In a row that was read, a number has both `integer` and `real`, and its `text` is "". */
typedef struct {
    SqlType type;
    int64_t integer;
    double real;
    const char *text;
} SqlValue;

static inline SqlValue sql_integer(int64_t integer)
{
    return (SqlValue){.type = SQL_INTEGER, .integer = integer};
}

static inline SqlValue sql_real(double real)
{
    return (SqlValue){.type = SQL_REAL, .real = real};
}

static inline SqlValue sql_text(const char *text)
{
    return (SqlValue){.type = SQL_TEXT, .text = text};
}

/* The row is good only during the call. */
typedef void SqlRowReader(void *context, const SqlValue *row);

/* Fails, and names the package, in a build without the library. */
bool sql_check(Error *error);

/* Creates the file if there is none. NULL on failure. */
Sql *sql_open(const char *path, Error *error);

/* Rolls back a transaction that is still open. Takes NULL too. */
void sql_close(Sql *sql);

/* Runs one statement, with a value for each of its parameters. `read` may be NULL. */
bool sql_query(Sql *sql, const char *statement, const SqlValue *values, SqlRowReader *read,
               void *context, Error *error);

static inline bool sql_run(Sql *sql, const char *statement, const SqlValue *values, Error *error)
{
    return sql_query(sql, statement, values, NULL, NULL, error);
}

#endif
