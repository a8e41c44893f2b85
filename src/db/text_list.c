/* A store, and where each text ends in it. */
#include "db/text_list.h"

#include <stdlib.h>

#include "base/memory.h"

enum { BYTES_IN_A_WRITE = 256 * 1024 };

TextList text_list_new(void)
{
    return (TextList){.store = store_empty()};
}

void text_list_free(TextList *list)
{
    store_free(&list->store);
    buffer_free(&list->latest);
    free(list->ends);
}

bool text_list_add(TextList *list, Slice text, Error *error)
{
    if (list->latest.length >= BYTES_IN_A_WRITE) {
        if (!store_append(&list->store, buffer_slice(&list->latest), error)) {
            return false;
        }
        buffer_clear(&list->latest);
    }
    buffer_add_slice(&list->latest, text);
    list->ends = memory_grow(list->ends, &list->capacity, list->count + 1, sizeof *list->ends);
    list->ends[list->count++] = list->store.size + list->latest.length;
    return true;
}

bool text_list_read(const TextList *list, size_t index, Buffer *out, Error *error)
{
    uint64_t start = index > 0 ? list->ends[index - 1] : 0;
    size_t length = (size_t)(list->ends[index] - start);
    if (start < list->store.size) {
        return store_read(&list->store, start, length, out, error);
    }
    buffer_add_slice(out, (Slice){buffer_text(&list->latest) + (start - list->store.size), length});
    return true;
}
