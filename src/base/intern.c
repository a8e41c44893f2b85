/* Interned strings. */
#include "base/intern.h"

#include <stdlib.h>

#include "base/checksum.h"
#include "base/memory.h"

enum { FIRST_SLOTS = 256 };

Slice interned_bytes(const StringTable *table, StringId id)
{
    size_t end = id + 1 < table->count ? table->starts[id + 1] : table->text.length;
    return (Slice){interned(table, id), end - table->starts[id] - 1};
}

/* The slot that holds `key`, or the empty one where it belongs. */
static StringId *slot_for(const StringTable *table, Slice key)
{
    size_t mask = table->slot_count - 1;
    size_t index = (size_t)checksum_of(key) & mask;
    while (table->slots[index] != 0 &&
           !slice_same(interned_bytes(table, table->slots[index] - 1), key)) {
        index = (index + 1) & mask;
    }
    return &table->slots[index];
}

static void grow_slots(StringTable *table)
{
    free(table->slots);
    table->slot_count = table->slot_count > 0 ? table->slot_count * 2 : FIRST_SLOTS;
    table->slots = memory_new(table->slot_count, sizeof *table->slots);
    for (StringId id = 0; id < table->count; id++) {
        *slot_for(table, interned_bytes(table, id)) = id + 1;
    }
}

StringId intern_bytes(StringTable *table, Slice key)
{
    if (table->count * 2 >= table->slot_count) {
        grow_slots(table);
    }
    StringId *slot = slot_for(table, key);
    if (*slot == 0) {
        table->starts =
            memory_grow(table->starts, &table->capacity, table->count + 1, sizeof(size_t));
        table->starts[table->count++] = table->text.length;
        buffer_add_slice(&table->text, key);
        buffer_add_char(&table->text, '\0');
        *slot = (StringId)table->count;
    }
    return *slot - 1;
}

bool intern_is_new(StringTable *table, Slice key)
{
    size_t count = table->count;
    return intern_bytes(table, key) == count;
}

bool intern_find(const StringTable *table, Slice key, StringId *id)
{
    StringId slot = table->count > 0 ? *slot_for(table, key) : 0;
    *id = slot - 1;
    return slot != 0;
}

StringId *intern_all(StringTable *table, const StringTable *other)
{
    StringId *ids = memory_new(other->count, sizeof *ids);
    for (StringId id = 0; id < other->count; id++) {
        ids[id] = intern_bytes(table, interned_bytes(other, id));
    }
    return ids;
}

void intern_free(StringTable *table)
{
    buffer_free(&table->text);
    free(table->starts);
    free(table->slots);
    *table = (StringTable){0};
}
