/* Keeps one copy of each distinct string, and names it by a small number. */
#ifndef TABIYA_BASE_INTERN_H
#define TABIYA_BASE_INTERN_H

#include <stdint.h>

#include "base/buffer.h"

/* Numbers run from 0 to `count` - 1, in order of arrival. */
typedef uint32_t StringId;

/* A zeroed table is empty and ready. */
typedef struct {
    Buffer text;
    size_t *starts; /* in `text`, by id */
    size_t count;
    size_t capacity;
    StringId *slots; /* a hash table of ids plus one */
    size_t slot_count;
} StringTable;

StringId intern(StringTable *table, const char *text);

/* False if the table does not hold `text`. */
bool intern_find(const StringTable *table, const char *text, StringId *id);

void intern_free(StringTable *table);

/* Good until the next intern(). */
static inline const char *interned(const StringTable *table, StringId id)
{
    return table->text.data + table->starts[id];
}

#endif
