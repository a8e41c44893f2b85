/* The state of an index that is still being made. Private to open.c and database.c. */
#ifndef TABIYA_DB_INDEXER_H
#define TABIYA_DB_INDEXER_H

#include "db/database.h"

struct Indexer {
    Reader *reader;
    int descriptor;  /* the reader's */
    bool is_regular; /* a file with a name, whose reads never wait for another program */
    size_t most_games;
};

/* `indexer` may be NULL. */
void indexer_free(Indexer *indexer);

#endif
