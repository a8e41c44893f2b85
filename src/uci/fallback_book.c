/* Reading a book when it is first needed. */
#include "uci/fallback_book.h"

#include <stdlib.h>

#include "base/memory.h"

FallbackBook fallback_book_new(const char *path)
{
    return (FallbackBook){.path = string_clone(path), .random = random_from_clock()};
}

void fallback_book_free(FallbackBook *fallback)
{
    free(fallback->path);
    book_free(&fallback->book);
    *fallback = (FallbackBook){0};
}

bool fallback_book_choose(FallbackBook *fallback, const Position *position, Square passed,
                          Move *move, Error *error)
{
    bool is_unread = fallback->path != NULL && fallback->book.entries.length == 0;
    if (is_unread && !book_open(&fallback->book, fallback->path, error)) {
        return false;
    }
    *move = book_choose(&fallback->book, position, passed, &fallback->random);
    return true;
}
