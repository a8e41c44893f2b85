/* Allocation that never returns NULL: running out of memory ends the program. */
#ifndef TABIYA_BASE_MEMORY_H
#define TABIYA_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Has `tidy` called before the message that memory has run out, which a screen would hide. */
void memory_on_exhaustion(void (*tidy)(void));

/* Zeroed room for `count` items. The caller frees it. */
void *memory_new(size_t count, size_t item_size);

/* Returns `items`, moved if need be, with room for `needed` items, and updates `*capacity`.
 * Growth is geometric, and the new room is not zeroed. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* A copy of `size` bytes. The caller frees it. */
void *memory_clone(const void *bytes, size_t size);

/* A copy of `text`. The caller frees it. */
char *string_clone(const char *text);

/* Frees `*owner` and puts a copy of `text`, which may be NULL, in its place. */
void string_replace(char **owner, const char *text);

#endif
