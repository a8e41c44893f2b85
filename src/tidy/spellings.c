/* Looking up spellings. */
#include "tidy/spellings.h"

#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"

#define AMBIGUOUS ((StringId)UINT32_MAX)

static void map_free(SpellingMap *map)
{
    intern_free(&map->keys);
    free(map->rights);
}

void spellings_free(Spellings *spellings)
{
    intern_free(&spellings->rights);
    map_free(&spellings->exact);
    map_free(&spellings->loose);
}

/* Returns the key's value, which is `right` if the key is new. */
static StringId *map_add(SpellingMap *map, Slice key, StringId right)
{
    size_t count = map->keys.count;
    StringId id = intern_bytes(&map->keys, key);
    if (id == count) {
        map->rights = memory_grow(map->rights, &map->capacity, count + 1, sizeof(StringId));
        map->rights[id] = right;
    }
    return &map->rights[id];
}

/* A word processor curls the apostrophe of O'Kelly. */
static void add_loose_key(Buffer *key, Slice name)
{
    Buffer folded = {0};
    fold_add(&folded, name);
    for (Slice rest = buffer_slice(&folded); rest.length > 0;) {
        Codepoint character = utf8_take(&rest);
        if (character != ' ') {
            utf8_add(key, character == U'\u2019' ? '\'' : character);
        }
    }
    buffer_free(&folded);
}

bool spellings_add(Spellings *spellings, Slice wrong, Slice right, Error *error)
{
    StringId id = intern_bytes(&spellings->rights, right);
    StringId earlier = *map_add(&spellings->exact, wrong, id);
    if (earlier != id) {
        return FAIL(error, "'%.*s' is already corrected to '%s'", SLICE_ARGS(wrong),
                    interned(&spellings->rights, earlier));
    }

    Buffer key = {0};
    add_loose_key(&key, wrong);
    StringId *loose = map_add(&spellings->loose, buffer_slice(&key), id);
    if (*loose != id) {
        *loose = AMBIGUOUS;
    }
    buffer_free(&key);
    return true;
}

const char *spellings_find(const Spellings *spellings, Slice name)
{
    StringId id = 0;
    if (intern_find(&spellings->exact.keys, name, &id)) {
        return interned(&spellings->rights, spellings->exact.rights[id]);
    }
    if (intern_find(&spellings->rights, name, &id)) {
        return NULL;
    }

    Buffer key = {0};
    add_loose_key(&key, name);
    bool is_found = intern_find(&spellings->loose.keys, buffer_slice(&key), &id) &&
                    spellings->loose.rights[id] != AMBIGUOUS;
    buffer_free(&key);
    return is_found ? interned(&spellings->rights, spellings->loose.rights[id]) : NULL;
}
