/* What has happened once, and must be known again: a set of names of each kind. */
#ifndef TABIYA_TRAIN_PROGRESS_MARKS_H
#define TABIYA_TRAIN_PROGRESS_MARKS_H

#include "base/intern.h"
#include "io/sql.h"

typedef enum {
    MARK_LAPSE,  /* a game and a position, which has made its card due */
    MARK_RATED,  /* a puzzle's position, which has counted towards the rating */
    MARK_ENDING, /* an ending's position, whose goal was reached without a slip */
} MarkKind;

/* `*is_new` says whether the set lacked the name. */
bool marks_add(Sql *sql, MarkKind kind, const char *name, bool *is_new, Error *error);

bool marks_read(Sql *sql, MarkKind kind, StringTable *names, Error *error);

#endif
