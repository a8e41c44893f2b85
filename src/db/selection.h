/* The games of a database that pass a filter, in the order of the file. Most conditions are
 * answered from the catalogue; the others read those games that are left. Like the catalogue, a
 * selection is made a slice of time at a time. */
#ifndef TABIYA_DB_SELECTION_H
#define TABIYA_DB_SELECTION_H

#include "db/catalogue.h"
#include "db/filter.h"
#include "db/unique.h"

typedef struct Shortcut Shortcut;

/* A zeroed Selection has no filter, and has not begun. */
typedef struct {
    Filter filter;
    GameId *ids;
    size_t count;
    size_t capacity;
    bool is_complete;

    GameId next;         /* the first game not yet looked at */
    size_t looked_at;    /* so also the number of the last game that was */
    Shortcut *shortcuts; /* one for each condition */
    UniqueSet seen;
} Selection;

void selection_free(Selection *selection);

/* Forgets the games, after an edit. The filter stays. */
void selection_restart(Selection *selection);

/* Goes on until `deadline`, or as far as the catalogue has come. */
void selection_advance(Selection *selection, const Catalogue *catalogue, const Database *database,
                       Milliseconds deadline);

#endif
