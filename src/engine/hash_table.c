/* The transposition table, in pairs of slots: the less useful of the two is the one replaced. */
#include "engine/hash_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "base/memory.h"
#include "engine/score.h"

struct Slot {
    uint32_t check; /* the half of the key that did not choose the slot */
    Move move;
    int16_t score;
    int16_t static_score;
    uint8_t depth;
    unsigned bound : 2;
    unsigned age : 6;
};

#define AGE_MASK 63U

enum { DEPTH_FOR_EACH_AGE = 4, DEPTH_TO_OVERRULE = 4 };

void hash_table_resize(HashTable *table, size_t mebibytes)
{
    free(table->slots);
    table->count = (mebibytes << 20) / sizeof(Slot);
    table->slots = memory_new(table->count, sizeof(Slot));
}

void hash_table_clear(HashTable *table)
{
    memset(table->slots, 0, table->count * sizeof(Slot));
    table->age = 0;
}

void hash_table_free(HashTable *table)
{
    free(table->slots);
    *table = (HashTable){0};
}

static Slot *pair_for(const HashTable *table, PositionKey key)
{
    return &table->slots[((key >> 32) * (table->count / 2) >> 32) * 2];
}

void hash_table_prefetch(const HashTable *table, PositionKey key)
{
    PREFETCH(pair_for(table, key));
}

static int mate_moved(int score, int plies)
{
    if (!score_is_mate(score)) {
        return score;
    }
    return score > 0 ? score + plies : score - plies;
}

TableEntry hash_table_probe(const HashTable *table, PositionKey key, int ply)
{
    const Slot *pair = pair_for(table, key);
    const Slot *slot = pair[1].check == (uint32_t)key ? &pair[1] : &pair[0];
    if (slot->check != (uint32_t)key || slot->bound == BOUND_NONE) {
        return (TableEntry){.bound = BOUND_NONE, .depth = -1};
    }
    return (TableEntry){slot->bound, slot->depth, mate_moved(slot->score, -ply), slot->static_score,
                        slot->move};
}

static int usefulness(const HashTable *table, const Slot *slot)
{
    return slot->depth - DEPTH_FOR_EACH_AGE * (int)((unsigned)(table->age - slot->age) & AGE_MASK);
}

void hash_table_store(HashTable *table, PositionKey key, int ply, TableEntry entry)
{
    uint32_t check = (uint32_t)key;
    Slot *pair = pair_for(table, key);
    bool takes_second =
        pair[1].check == check ||
        (pair[0].check != check && usefulness(table, &pair[1]) < usefulness(table, &pair[0]));
    Slot *slot = &pair[takes_second];

    if (slot->check == check) {
        entry.move = entry.move != NO_MOVE ? entry.move : slot->move;
        if (entry.bound != BOUND_EXACT &&
            entry.depth + DEPTH_TO_OVERRULE <= usefulness(table, slot)) {
            slot->move = entry.move;
            return;
        }
    }
    *slot = (Slot){
        .check = check,
        .move = entry.move,
        .score = (int16_t)mate_moved(entry.score, ply),
        .static_score = (int16_t)entry.static_score,
        .depth = (uint8_t)entry.depth,
        .bound = entry.bound & 3U,
        .age = table->age & AGE_MASK,
    };
}
