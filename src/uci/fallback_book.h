/* The opening book that tabiya plays from on behalf of an engine that cannot read one. */
#ifndef TABIYA_UCI_FALLBACK_BOOK_H
#define TABIYA_UCI_FALLBACK_BOOK_H

#include "chess/polyglot.h"

/* A zeroed FallbackBook has no moves. */
typedef struct {
    char *path;
    Book book; /* read at its first use, since the engine may turn out not to need it */
    Random random;
} FallbackBook;

FallbackBook fallback_book_new(const char *path);
void fallback_book_free(FallbackBook *fallback);

/* As book_choose(). False if the file cannot be read as a book. */
bool fallback_book_choose(FallbackBook *fallback, const Position *position, Square passed,
                          Move *move, Error *error);

#endif
