/* A store, and where each game lies in it. */
#include "online/fetch/spool.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_BYTES_IN_MEMORY = 1024 * 1024 };

Spool spool_new(void)
{
    return (Spool){.store = store_empty()};
}

void spool_free(Spool *spool)
{
    store_free(&spool->store);
    free(spool->games);
    *spool = spool_new();
}

bool spool_add(Spool *spool, Slice text, Timestamp time, GameKey key, Error *error)
{
    SpooledGame game = {spool->store.size, text.length, time, key};
    if ((game.offset > MOST_BYTES_IN_MEMORY && !store_move_to_disk(&spool->store, error)) ||
        !store_append(&spool->store, text, error)) {
        return false;
    }
    spool->games = memory_grow(spool->games, &spool->capacity, spool->count + 1, sizeof game);
    spool->games[spool->count++] = game;
    return true;
}

bool spool_read(const Spool *spool, size_t index, Buffer *out, Error *error)
{
    const SpooledGame *game = &spool->games[index];
    buffer_clear(out);
    return store_read(&spool->store, game->offset, game->length, out, error);
}

static int compare_games(const void *first, const void *second)
{
    const SpooledGame *a = first;
    const SpooledGame *b = second;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    return (a->offset < b->offset) - (a->offset > b->offset);
}

void spool_sort(Spool *spool)
{
    if (spool->count > 0) {
        qsort(spool->games, spool->count, sizeof(SpooledGame), compare_games);
    }
}
