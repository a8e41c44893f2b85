/* Texts that are put by, to be read back in any order. Past a few MiB they wait on disk. */
#ifndef TABIYA_DB_TEXT_LIST_H
#define TABIYA_DB_TEXT_LIST_H

#include "db/store.h"

typedef struct {
    Store store;
    Buffer latest; /* whole texts that follow the store's, so that each is not a write of its own */
    uint64_t *ends;
    size_t count;
    size_t capacity;
} TextList;

TextList text_list_new(void);
void text_list_free(TextList *list);
bool text_list_add(TextList *list, Slice text, Error *error);

/* Appends the text to `out`. */
bool text_list_read(const TextList *list, size_t index, Buffer *out, Error *error);

#endif
