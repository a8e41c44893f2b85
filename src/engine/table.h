/* The transposition table: what earlier searches found of a position. */
#ifndef TABIYA_ENGINE_TABLE_H
#define TABIYA_ENGINE_TABLE_H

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

/* A zeroed Table needs table_resize() before use. */
typedef struct {
    Slot *slots;
    size_t count;
    uint8_t age; /* rises with each search */
} Table;

/* Also empties it. */
void table_resize(Table *table, size_t mebibytes);
void table_clear(Table *table);
void table_free(Table *table);

void table_prefetch(const Table *table, PositionKey key);

/* Mates are counted from the root outside the table, and so these need `ply`. */
TableEntry table_probe(const Table *table, PositionKey key, int ply);
void table_store(Table *table, PositionKey key, int ply, TableEntry entry);

#endif
