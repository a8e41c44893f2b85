/* The bytes of an open file, as they were when it was opened, for reading at any offset.
 * A small file is copied, so that nothing can change it. A large one is read where it lies. */
#ifndef TABIYA_DB_STORE_H
#define TABIYA_DB_STORE_H

#include <stdint.h>

#include "base/file.h"

enum { STORE_LARGEST_COPY = 16 * 1024 * 1024 };

/* A part of a file that is read where it lies. Other programs may touch that file, or add to it:
 * the checksum tells whether this part is still what was opened. */
typedef struct {
    uint64_t checksum;
    FileStamp checked; /* the file's stamp when the part was last seen to be unchanged */
} StoreBlock;

typedef struct {
    uint64_t size;
    int descriptor; /* -1 while all the bytes are in memory */
    Buffer memory;  /* the last bytes: those that are not read through the descriptor */

    bool is_in_place;
    FileStamp stamp; /* when it was opened */
    StoreBlock *blocks;
    size_t block_count;
    size_t block_capacity;
} Store;

/* Either kind is filled by store_append(). Past STORE_LARGEST_COPY, the first moves to a nameless
 * temporary file. The second takes over the descriptor of the regular file that the bytes come
 * from. */
Store store_empty(void);
Store store_in_place(int descriptor, FileStamp stamp);

void store_free(Store *store);

/* After a failure the earlier bytes can still be read, but no more may be added. */
bool store_append(Store *store, Slice bytes, Error *error);

/* Moves a store of the first kind to its nameless file now, unless it is there already. */
bool store_move_to_disk(Store *store, Error *error);

/* Empties such a store, and returns a descriptor at the start of its bytes; or -1. */
int store_take_descriptor(Store *store, Error *error);

/* Appends `length` bytes to `out`. Fails if another program has overwritten them. It notes the
 * blocks that it has checked, so two threads must not read one store. */
bool store_read(const Store *store, uint64_t offset, size_t length, Buffer *out, Error *error);

/* Passes all its bytes to `write`, a block at a time. */
bool store_send(const Store *store, BlockWriter write, void *context, Error *error);

/* Whether all the bytes can still be read. */
bool store_is_intact(const Store *store);

/* Makes a full store independent of its file, by a copy, if other programs can still reach that
 * file. Where there is no room for a copy, it stays as it is. */
void store_detach(Store *store);

#endif
