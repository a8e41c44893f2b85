/* The one hash table. It keeps a copy of each distinct key, and names it by a small number, which
 * can index an array of values. A key is a string, or any bytes. */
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

StringId intern_bytes(StringTable *table, Slice key);

static inline StringId intern(StringTable *table, const char *text)
{
    return intern_bytes(table, slice_of(text));
}

/* Adds the key, and says whether the table lacked it. */
bool intern_is_new(StringTable *table, Slice key);

/* False if the table does not hold the key. */
bool intern_find(const StringTable *table, Slice key, StringId *id);

/* Adds every key of `other`, and returns their ids here, by their ids there. The caller frees it.
 */
StringId *intern_all(StringTable *table, const StringTable *other);

void intern_free(StringTable *table);

/* Good until the next intern(). */
static inline const char *interned(const StringTable *table, StringId id)
{
    return table->text.data + table->starts[id];
}

/* The same for a key of any bytes. */
Slice interned_bytes(const StringTable *table, StringId id);

#endif
