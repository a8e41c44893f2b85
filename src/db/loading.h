/* Reading the rest of an open file, a slice of time at a time. There are two passes: a quick one
 * indexes where each game lies, and a slower one follows it and fills the catalogue. */
#ifndef TABIYA_DB_LOADING_H
#define TABIYA_DB_LOADING_H

#include "base/monotonic.h"
#include "db/database.h"

/* Too short to delay a key, and long beside drawing a frame. */
enum { LOADING_SLICE_MS = 12 };

/* Goes on with both passes until `deadline`, which may be NEVER. */
void loading_advance(Database *database, Milliseconds deadline);

/* Takes NULL too. */
void loader_free(Loader *loader);

static inline bool loading_is_complete(const Database *database)
{
    return database_is_indexed(database) &&
           database_catalogued_count(database) == database->entry_count;
}

/* How far it has come, in per cent. */
int loading_progress(const Database *database);

#endif
