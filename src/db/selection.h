/* The games of a database that pass a filter, in the order of the file. Most conditions are
 * answered from the catalogue; the others read those games that are left. Like the catalogue, a
 * selection is made a slice of time at a time. */
#ifndef TABIYA_DB_SELECTION_H
#define TABIYA_DB_SELECTION_H

#include "db/catalogue_filter.h"

/* A further condition: that a game reaches a position, and at its first arrival plays a move. */
typedef struct {
    bool is_set;
    LineQuery query;
    Move move; /* NO_MOVE for any, or none */
} PositionFilter;

/* A zeroed Selection has no filter, and has not begun. */
typedef struct {
    Filter filter;
    PositionFilter position_filter;
    GameId *ids;
    size_t count;
    size_t capacity;
    bool is_complete;

    GameId next;      /* the first game not yet looked at */
    size_t looked_at; /* so also the number of the last game that was */
    CatalogueFilter *known;
    Taken taken;
    uint64_t revision; /* of the database */
    Buffer verdicts;   /* a Truth for each unchanged game, to spare reading it after an edit */
} Selection;

void selection_free(Selection *selection);

/* Forgets the games. The conditions stay. */
void selection_restart(Selection *selection);

/* Whether the database has changed, so that the next advance will start again. */
static inline bool selection_is_stale(const Selection *selection, const Database *database)
{
    return selection->revision != database->revision;
}

static inline bool selection_is_ready(const Selection *selection, const Database *database)
{
    return selection->is_complete && !selection_is_stale(selection, database);
}

/* Goes on for too short a time to delay a key, loading the database as need be. */
void selection_advance(Selection *selection, Database *database);

/* How far it has come, in per cent. */
int selection_progress(const Selection *selection, const Database *database);

/* Where one of its games has what it was selected for, or the latest of several; or the root. */
NodeId selection_find_match(const Selection *selection, const Game *game, size_t number);

#endif
