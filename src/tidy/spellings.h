/* A table of the wrong and right spellings of names. */
#ifndef TABIYA_TIDY_SPELLINGS_H
#define TABIYA_TIDY_SPELLINGS_H

#include "base/error.h"
#include "base/intern.h"

typedef struct {
    StringTable keys;
    StringId *rights; /* by key */
    size_t capacity;
} SpellingMap;

/* A zeroed table is empty and ready. */
typedef struct {
    StringTable rights;
    SpellingMap exact;
    SpellingMap loose; /* whatever the case, accents and spacing */
} Spellings;

void spellings_free(Spellings *spellings);

static inline bool spellings_are_empty(const Spellings *spellings)
{
    return spellings->rights.count == 0;
}

/* Fails if `wrong` has another right spelling already. */
bool spellings_add(Spellings *spellings, Slice wrong, Slice right, Error *error);

/* The right spelling, or NULL to leave the name as it is. A name that is not in the table letter
 * for letter is matched loosely, unless it is a right spelling, or that would give two answers. */
const char *spellings_find(const Spellings *spellings, Slice name);

#endif
