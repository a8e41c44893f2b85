/* Games that wait their turn, as text. All but the first MiB of them waits on disk. */
#ifndef TABIYA_ONLINE_FETCH_SPOOL_H
#define TABIYA_ONLINE_FETCH_SPOOL_H

#include "db/store.h"
#include "online/fetch/identity.h"

typedef struct {
    uint64_t offset;
    size_t length;
    Timestamp time;
    GameKey key;
} SpooledGame;

typedef struct {
    Store store;
    SpooledGame *games;
    size_t count;
    size_t capacity;
} Spool;

Spool spool_new(void);

/* Leaves it empty and ready. */
void spool_free(Spool *spool);

bool spool_add(Spool *spool, Slice text, Timestamp time, GameKey key, Error *error);

/* Puts the text in place of what `out` holds. */
bool spool_read(const Spool *spool, size_t index, Buffer *out, Error *error);

/* Oldest first, for games that came newest first: of two in one second, the later to come leads. */
void spool_sort(Spool *spool);

#endif
