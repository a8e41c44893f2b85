/* The explorer's latest answers, in memory. When it is full, the oldest makes room. */
#ifndef TABIYA_ONLINE_EXPLORER_CACHE_H
#define TABIYA_ONLINE_EXPLORER_CACHE_H

#include "online/explorer_query.h"

enum { EXPLORER_CACHE_SIZE = 512 };

typedef struct {
    ExplorerQuery query;
    OpeningTree tree;
} ExplorerAnswer;

/* A zeroed ExplorerCache is empty and ready. */
typedef struct {
    ExplorerAnswer *answers[EXPLORER_CACHE_SIZE];
    size_t next;
} ExplorerCache;

void explorer_cache_free(ExplorerCache *cache);

/* NULL if it is not there. Good until the next addition. */
const OpeningTree *explorer_cache_find(const ExplorerCache *cache, const ExplorerQuery *query);

/* Takes over the answer's tree. */
void explorer_cache_add(ExplorerCache *cache, const ExplorerAnswer *answer);

#endif
