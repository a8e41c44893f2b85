/* The transposition table: what earlier searches found of a position. */
#ifndef TABIYA_ENGINE_HASH_TABLE_H
#define TABIYA_ENGINE_HASH_TABLE_H

#include <stddef.h>

#include "chess/zobrist.h"

typedef enum {
    BOUND_NONE,
    BOUND_UPPER,
    BOUND_LOWER,
    BOUND_EXACT = BOUND_UPPER | BOUND_LOWER
} Bound;

typedef struct {
    Bound bound; /* BOUND_NONE if nothing is known */
    int depth;
    int score;
    int static_score;
    Move move;
} TableEntry;

typedef struct Slot Slot;

/* A zeroed HashTable needs hash_table_resize() before use. */
typedef struct {
    Slot *slots;
    size_t count;
    uint8_t age; /* rises with each search */
} HashTable;

/* Also empties it. */
void hash_table_resize(HashTable *table, size_t mebibytes);
void hash_table_clear(HashTable *table);
void hash_table_free(HashTable *table);

void hash_table_prefetch(const HashTable *table, PositionKey key);

/* Mates are counted from the root outside the table, and so these need `ply`. */
TableEntry hash_table_probe(const HashTable *table, PositionKey key, int ply);
void hash_table_store(HashTable *table, PositionKey key, int ply, TableEntry entry);

#endif
