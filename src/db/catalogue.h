/* What is kept in memory of each of a file's own games, so that listing, filtering and searching
 * need not read the file again. It is built a slice of time at a time, between keys. */
#ifndef TABIYA_DB_CATALOGUE_H
#define TABIYA_DB_CATALOGUE_H

#include "base/intern.h"
#include "base/monotonic.h"
#include "db/database.h"
#include "db/main_lines.h"
#include "db/summary.h"

typedef struct {
    StringId values[COLUMN_COUNT];
    uint32_t plies : 30;
    uint32_t state : 2; /* a GameState */
} Row;

/* A zeroed Catalogue is empty and ready. Rows and lines are indexed by GameId. */
typedef struct {
    StringTable strings[COLUMN_COUNT];
    Row *rows;
    size_t count;
    size_t capacity;
    MainLines lines;
} Catalogue;

void catalogue_free(Catalogue *catalogue);

/* Reads further games until `deadline`, which may be NEVER. */
void catalogue_advance(Catalogue *catalogue, const Database *database, Milliseconds deadline);

static inline bool catalogue_is_complete(const Catalogue *catalogue, const Database *database)
{
    return catalogue->count == database->entry_count;
}

/* The row of any game: one that has been catalogued, or a changed one. */
Row catalogue_row(Catalogue *catalogue, const Database *database, GameId id);

/* The same as text, good until the catalogue or the database next changes. */
Summary catalogue_summary(const Catalogue *catalogue, const Database *database, GameId id);

#endif
