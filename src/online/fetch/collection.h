/* A PGN file that fetched games are added to. It is the only record of what has been fetched, so it
 * can be moved, edited or shared. Games are added in batches, and each batch replaces the file
 * atomically: however the program ends, the file has whole games and no gap. */
#ifndef TABIYA_ONLINE_FETCH_COLLECTION_H
#define TABIYA_ONLINE_FETCH_COLLECTION_H

#include "base/intern.h"
#include "base/monotonic.h"
#include "online/fetch/spool.h"

typedef struct {
    char *path;
    const Source *source;
    FileStamp stamp;  /* of the file as it was last read or written */
    StringTable keys; /* of its games, and of those that are pending */
    Spool pending;
    Milliseconds write_at; /* when the pending games are due, or NEVER */
    Milliseconds interval; /* between batches */
    size_t added;          /* the games that have been written */
    GameKey last_added;    /* of those, if there are any */
    Timestamp reached;     /* how far it has the source's games, if that is a player; or 0 */
    Timestamp newest;      /* of those games, when the file was opened */
} Collection;

/* Reads the file, which need not exist. The caller frees the collection either way, and keeps
 * `source` until then. */
bool collection_open(Collection *collection, const char *path, const Source *source, Error *error);

/* Drops what is pending. */
void collection_free(Collection *collection);

bool collection_has(const Collection *collection, GameKey key);

/* Does nothing if it has the game. `text` ends in a blank line. */
bool collection_add(Collection *collection, GameKey key, Slice text, Error *error);

/* Writes the pending games, but for any that another program has added meanwhile. */
bool collection_write(Collection *collection, Error *error);

static inline bool collection_write_if_due(Collection *collection, Error *error)
{
    return monotonic_now() < collection->write_at || collection_write(collection, error);
}

#endif
