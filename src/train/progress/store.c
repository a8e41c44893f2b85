/* Opening, checking and creating the store. */
#include "train/progress/store.h"

#include <stdlib.h>

#include "base/memory.h"
#include "io/path.h"

static const char FILE_NAME[] = "progress.db";

/* The id spells "Tbya". A new version needs a migration, and a sample in tests/formats. */
enum { APPLICATION_ID = 1415739745, FORMAT_VERSION = 1 };

/* A position is the first four fields of its FEN, moves are UCI, and days count from 1970. */
static const char *const SCHEMA[] = {
    "CREATE TABLE repertoires (path TEXT PRIMARY KEY, side TEXT NOT NULL)",
    ("CREATE TABLE cards (position TEXT PRIMARY KEY, moves TEXT NOT NULL, stability REAL NOT NULL,"
     " difficulty REAL NOT NULL, first_day INTEGER NOT NULL, last_day INTEGER NOT NULL,"
     " due_day INTEGER NOT NULL, reviews INTEGER NOT NULL, lapses INTEGER NOT NULL) WITHOUT ROWID"),
    ("CREATE TABLE exercises (position TEXT PRIMARY KEY, moves TEXT NOT NULL, kind TEXT NOT NULL,"
     " pgn TEXT NOT NULL)"),
    ("CREATE TABLE ratings (theme TEXT PRIMARY KEY, rating REAL NOT NULL, deviation REAL NOT NULL,"
     " puzzles INTEGER NOT NULL)"),
    "CREATE TABLE marks (kind TEXT, name TEXT, PRIMARY KEY (kind, name)) WITHOUT ROWID",
};

/* The store as this program last left it, when it was sound. Checking it takes time in proportion
 * to its size, and so is repeated only after another program has written it. */
static FileStamp checked;

FileStamp progress_stamp(void)
{
    char *path = path_in_data(FILE_NAME);
    FileStamp stamp = path != NULL ? file_stamp(path) : (FileStamp){0};
    free(path);
    return stamp;
}

typedef struct {
    int64_t application;
    int64_t version;
    int64_t table_count;
} Header;

static void read_header(void *header, const SqlValue *row)
{
    *(Header *)header = (Header){row[0].integer, row[1].integer, row[2].integer};
}

static void read_verdict(void *is_sound, const SqlValue *row)
{
    *(bool *)is_sound = strcmp(row[0].text, "ok") == 0;
}

static bool check_contents(Sql *sql, Error *error)
{
    FileStamp present = progress_stamp();
    bool is_sound = file_stamps_equal(&present, &checked);
    if (!is_sound &&
        !sql_query(sql, "PRAGMA quick_check(1)", NULL, read_verdict, &is_sound, error)) {
        return false;
    }
    return is_sound || FAIL(error, "it is damaged");
}

static bool set_pragma(Sql *sql, const char *name, int value, Error *error)
{
    Buffer statement = {0};
    buffer_printf(&statement, "PRAGMA %s = %d", name, value);
    bool is_set = sql_run(sql, buffer_text(&statement), NULL, error);
    buffer_free(&statement);
    return is_set;
}

static bool create_tables(Sql *sql, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(SCHEMA); i++) {
        if (!sql_run(sql, SCHEMA[i], NULL, error)) {
            return false;
        }
    }
    return set_pragma(sql, "application_id", APPLICATION_ID, error) &&
           set_pragma(sql, "user_version", FORMAT_VERSION, error);
}

static bool prepare(Sql *sql, Error *error)
{
    Header header = {0};
    if (!sql_query(sql,
                   "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                   " FROM pragma_application_id, pragma_user_version",
                   NULL, read_header, &header, error)) {
        return false;
    }
    if (header.application == 0 && header.version == 0 && header.table_count == 0) {
        /* SQLite takes a file that is cut to one byte for an empty one. */
        return progress_stamp().size == 0 ? create_tables(sql, error)
                                          : FAIL(error, "it is damaged");
    }
    if (header.application != APPLICATION_ID) {
        return FAIL(error, "it is another program's database");
    }
    return header.version <= FORMAT_VERSION ? check_contents(sql, error)
                                            : FAIL(error, "it is from a later version of tabiya");
}

static void name_the_file(Error *error)
{
    char *path = path_in_data(FILE_NAME);
    error_set(error, "cannot use the progress in %s: %s; the file is left as it is", path,
              error->message);
    free(path);
}

static Sql *begin(bool writes, Error *error)
{
    if (!sql_check(error)) {
        return NULL;
    }
    char *path = path_in_data(FILE_NAME);
    if (path == NULL) {
        error_set(error, "progress needs a home folder: set HOME or XDG_DATA_HOME");
        return NULL;
    }
    if (writes) {
        path_create_folders(path);
    }
    bool is_stand_in = !writes && file_stamp(path).size == 0;
    Sql *sql = sql_open(is_stand_in ? ":memory:" : path, error);
    free(path);

    /* Taking the lock first makes a second writer wait, where it would otherwise fail. */
    if (sql == NULL || !sql_run(sql, writes ? "BEGIN IMMEDIATE" : "BEGIN", NULL, error) ||
        !(is_stand_in ? create_tables(sql, error) : prepare(sql, error))) {
        sql_close(sql);
        name_the_file(error);
        return NULL;
    }
    return sql;
}

Sql *progress_begin_reading(Error *error)
{
    return begin(false, error);
}

Sql *progress_begin_writing(Error *error)
{
    return begin(true, error);
}

bool progress_end(Sql *sql, bool is_done, Error *error)
{
    if (sql == NULL) {
        return false;
    }
    is_done = is_done && sql_run(sql, "COMMIT", NULL, error);
    sql_close(sql);
    checked = is_done ? progress_stamp() : (FileStamp){0};
    if (!is_done) {
        name_the_file(error);
    }
    return is_done;
}
