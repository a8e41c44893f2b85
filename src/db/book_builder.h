/* Sums the entries that games give into a Polyglot book. Memory is bounded: what does not fit is
 * sorted in runs, which wait in a Store and are merged at the end. */
#ifndef TABIYA_DB_BOOK_BUILDER_H
#define TABIYA_DB_BOOK_BUILDER_H

#include "base/file.h"

enum { BOOK_RUN_ENTRIES = 1024 * 1024 };

typedef struct BookBuilder BookBuilder;

/* `run_entries` is how many it holds in memory: BOOK_RUN_ENTRIES, but in tests. */
BookBuilder *book_builder_new(size_t run_entries);

/* Takes NULL too. */
void book_builder_free(BookBuilder *builder);

/* `entries` holds the bytes of whole BookEntry values, in any order. */
bool book_builder_add(BookBuilder *builder, Slice entries, Error *error);

/* Passes the book's bytes to `write`, a block at a time. Nothing may be added afterwards. */
bool book_builder_finish(BookBuilder *builder, BlockWriter write, void *context, Error *error);

#endif
