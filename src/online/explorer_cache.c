/* A ring of answers. */
#include "online/explorer_cache.h"

#include <stdlib.h>

#include "base/memory.h"

static void free_answer(ExplorerAnswer *answer)
{
    if (answer != NULL) {
        opening_tree_free(&answer->tree);
        free(answer);
    }
}

void explorer_cache_free(ExplorerCache *cache)
{
    for (size_t i = 0; i < EXPLORER_CACHE_SIZE; i++) {
        free_answer(cache->answers[i]);
    }
    *cache = (ExplorerCache){0};
}

const OpeningTree *explorer_cache_find(const ExplorerCache *cache, const ExplorerQuery *query)
{
    for (size_t i = 0; i < EXPLORER_CACHE_SIZE && cache->answers[i] != NULL; i++) {
        if (explorer_queries_equal(&cache->answers[i]->query, query)) {
            return &cache->answers[i]->tree;
        }
    }
    return NULL;
}

void explorer_cache_add(ExplorerCache *cache, const ExplorerAnswer *answer)
{
    free_answer(cache->answers[cache->next]);
    cache->answers[cache->next] = memory_clone(answer, sizeof *answer);
    cache->next = (cache->next + 1) % EXPLORER_CACHE_SIZE;
}
