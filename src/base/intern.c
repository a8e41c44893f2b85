/* Interned strings. */
#include "base/intern.h"

#include <stdlib.h>

#include "base/memory.h"

enum { FIRST_SLOTS = 256 };

/* FNV-1a. */
static size_t hash_of(const char *text)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *text != '\0'; text++) {
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3U;
    }
    return (size_t)(hash ^ hash >> 32);
}

/* The slot that holds `text`, or the empty one where it belongs. */
static StringId *slot_for(const StringTable *table, const char *text)
{
    size_t mask = table->slot_count - 1;
    size_t index = hash_of(text) & mask;
    while (table->slots[index] != 0 &&
           strcmp(interned(table, table->slots[index] - 1), text) != 0) {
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
        *slot_for(table, interned(table, id)) = id + 1;
    }
}

StringId intern(StringTable *table, const char *text)
{
    if (table->count * 2 >= table->slot_count) {
        grow_slots(table);
    }
    StringId *slot = slot_for(table, text);
    if (*slot == 0) {
        table->starts =
            memory_grow(table->starts, &table->capacity, table->count + 1, sizeof(size_t));
        table->starts[table->count++] = table->text.length;
        buffer_add_slice(&table->text, (Slice){text, strlen(text) + 1});
        *slot = (StringId)table->count;
    }
    return *slot - 1;
}

bool intern_find(const StringTable *table, const char *text, StringId *id)
{
    StringId slot = table->count > 0 ? *slot_for(table, text) : 0;
    *id = slot - 1;
    return slot != 0;
}

void intern_free(StringTable *table)
{
    buffer_free(&table->text);
    free(table->starts);
    free(table->slots);
    *table = (StringTable){0};
}
