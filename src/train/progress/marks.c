/* The table of marks. */
#include "train/progress/marks.h"

static const char *const KINDS[] = {
    [MARK_LAPSE] = "lapse", [MARK_RATED] = "rated", [MARK_ENDING] = "ending"};

static void read_flag(void *flag, const SqlValue *row)
{
    *(bool *)flag = row[0].integer > 0;
}

bool marks_add(Sql *sql, MarkKind kind, const char *name, bool *is_new, Error *error)
{
    return sql_run(sql, "INSERT OR IGNORE INTO marks (kind, name) VALUES (?, ?)",
                   (SqlValue[]){sql_text(KINDS[kind]), sql_text(name)}, error) &&
           sql_query(sql, "SELECT changes()", NULL, read_flag, is_new, error);
}

static void read_name(void *names, const SqlValue *row)
{
    intern(names, row[0].text);
}

bool marks_read(Sql *sql, MarkKind kind, StringTable *names, Error *error)
{
    return sql_query(sql, "SELECT name FROM marks WHERE kind = ?",
                     (SqlValue[]){sql_text(KINDS[kind])}, read_name, names, error);
}
