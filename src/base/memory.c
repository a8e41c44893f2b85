/* Allocation that never returns NULL. */
#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16, EXIT_OUT_OF_MEMORY = 2 };

static void (*tidy_before_exit)(void);

void memory_on_exhaustion(void (*tidy)(void))
{
    tidy_before_exit = tidy;
}

static void *checked(void *memory)
{
    if (memory == NULL) {
        if (tidy_before_exit != NULL) {
            tidy_before_exit();
        }
        fputs("tabiya: out of memory\n", stderr);
        exit(EXIT_OUT_OF_MEMORY);
    }
    return memory;
}

void *memory_new(size_t count, size_t item_size)
{
    return checked(calloc(count > 0 ? count : 1, item_size));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 2 / item_size) {
        return checked(NULL);
    }

    size_t grown = *capacity < FIRST_CAPACITY ? FIRST_CAPACITY : *capacity * 2;
    *capacity = grown < needed ? needed : grown;
    return checked(realloc(items, *capacity * item_size));
}

void *memory_clone(const void *bytes, size_t size)
{
    void *copy = checked(malloc(size > 0 ? size : 1));
    if (size > 0) {
        memcpy(copy, bytes, size);
    }
    return copy;
}

char *string_clone(const char *text)
{
    return memory_clone(text, strlen(text) + 1);
}

void string_replace(char **owner, const char *text)
{
    char *copy = text != NULL ? string_clone(text) : NULL;
    free(*owner);
    *owner = copy;
}
