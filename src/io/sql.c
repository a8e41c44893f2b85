/* Statements and rows, through SQLite. */
#include "io/sql.h"

#include "config.h"

#ifdef HAVE_SQLITE

#include <sqlite3.h>

enum { MOST_COLUMNS = 12, LONGEST_WAIT_MS = 5000 };

static bool fail(Sql *sql, Error *error)
{
    return FAIL(error, "%s", sqlite3_errmsg(sql));
}

bool sql_check(Error *error UNUSED)
{
    return true;
}

Sql *sql_open(const char *path, Error *error)
{
    Sql *sql = NULL;
    if (sqlite3_open(path, &sql) != SQLITE_OK) {
        fail(sql, error);
        sqlite3_close(sql);
        return NULL;
    }
    sqlite3_busy_timeout(sql, LONGEST_WAIT_MS);
    return sql;
}

void sql_close(Sql *sql)
{
    sqlite3_close(sql);
}

static void bind_values(sqlite3_stmt *prepared, const SqlValue *values)
{
    for (int i = 0; values != NULL && i < sqlite3_bind_parameter_count(prepared); i++) {
        if (values[i].type == SQL_TEXT) {
            sqlite3_bind_text(prepared, i + 1, values[i].text, -1, SQLITE_STATIC);
        } else if (values[i].type == SQL_REAL) {
            sqlite3_bind_double(prepared, i + 1, values[i].real);
        } else {
            sqlite3_bind_int64(prepared, i + 1, values[i].integer);
        }
    }
}

static SqlValue column_value(sqlite3_stmt *prepared, int column)
{
    if (sqlite3_column_type(prepared, column) == SQLITE_TEXT) {
        return sql_text((const char *)sqlite3_column_text(prepared, column));
    }
    return (SqlValue){SQL_REAL, sqlite3_column_int64(prepared, column),
                      sqlite3_column_double(prepared, column), ""};
}

bool sql_query(Sql *sql, const char *statement, const SqlValue *values, SqlRowReader *read,
               void *context, Error *error)
{
    sqlite3_stmt *prepared = NULL;
    if (sqlite3_prepare_v2(sql, statement, -1, &prepared, NULL) != SQLITE_OK) {
        return fail(sql, error);
    }
    bind_values(prepared, values);

    int status = sqlite3_step(prepared);
    for (; status == SQLITE_ROW; status = sqlite3_step(prepared)) {
        SqlValue row[MOST_COLUMNS];
        for (int i = 0; i < sqlite3_column_count(prepared) && i < MOST_COLUMNS; i++) {
            row[i] = column_value(prepared, i);
        }
        if (read != NULL) {
            read(context, row);
        }
    }
    bool is_done = status == SQLITE_DONE || fail(sql, error);
    sqlite3_finalize(prepared);
    return is_done;
}

#else

bool sql_check(Error *error)
{
    return FAIL(error, "this build cannot keep progress: it needs SQLite (libsqlite3-dev)");
}

Sql *sql_open(const char *path UNUSED, Error *error)
{
    sql_check(error);
    return NULL;
}

void sql_close(Sql *sql UNUSED)
{
}

bool sql_query(Sql *sql UNUSED, const char *statement UNUSED, const SqlValue *values UNUSED,
               SqlRowReader *read UNUSED, void *context UNUSED, Error *error)
{
    return sql_check(error);
}

#endif
