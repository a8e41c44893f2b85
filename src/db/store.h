/* The bytes of an open file, as they were when it was opened, for reading at any offset.
 * A small file is copied, so that nothing can change it. A large one is read where it lies. */
#ifndef TABIYA_DB_STORE_H
#define TABIYA_DB_STORE_H

#include <stdint.h>

#include "base/file.h"

enum { STORE_LARGEST_COPY = 16 * 1024 * 1024 };

typedef struct {
    Buffer memory;
    int descriptor; /* -1 while the bytes are in memory */
    uint64_t size;
    FileStamp stamp; /* of a file that is read where it lies */
} Store;

/* To be filled by store_append(). Past STORE_LARGEST_COPY it moves to a nameless temporary file. */
Store store_empty(void);

/* Takes over the descriptor of a regular file. */
Store store_in_place(int descriptor);

void store_free(Store *store);

/* After a failure the earlier bytes can still be read, but no more may be added. */
bool store_append(Store *store, Slice bytes, Error *error);

/* Appends `length` bytes to `out`. Fails if another program has rewritten the file in place. */
bool store_read(const Store *store, uint64_t offset, size_t length, Buffer *out, Error *error);

#endif
