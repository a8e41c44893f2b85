/* Allocation that never returns NULL. */
#include "base/memory.h"

#include <pthread.h>
#include <stdbool.h>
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

/* Threads tend to run out together. The others wait here, or they would exit before the first had
 * tidied. The tidying may run out too. */
static _Noreturn void give_up(void)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static _Thread_local bool has_lock;
    if (!has_lock) {
        pthread_mutex_lock(&lock);
        has_lock = true;
    }
    if (tidy_before_exit != NULL) {
        tidy_before_exit();
    }
    fputs("tabiya: out of memory\n", stderr);
    exit(EXIT_OUT_OF_MEMORY);
}

static void *checked(void *memory)
{
    if (memory == NULL) {
        give_up();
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
        give_up();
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
