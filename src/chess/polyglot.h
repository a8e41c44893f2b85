/* Opening books in the Polyglot format. */
#ifndef TABIYA_CHESS_POLYGLOT_H
#define TABIYA_CHESS_POLYGLOT_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/random.h"
#include "chess/position.h"

/* A zeroed Book has no moves. */
typedef struct {
    Buffer entries;
} Book;

bool book_open(Book *book, const char *path, Error *error);
void book_free(Book *book);

/* One of the book's legal moves, the heavier the likelier; or NO_MOVE. */
Move book_choose(const Book *book, const Position *position, Random *random);

/* The format also counts an en-passant capture that a pin forbids, which a Position does not
 * record; such a position is simply not found. */
uint64_t polyglot_key(const Position *position);

/* The numbers that the format makes its keys from. */
enum { POLYGLOT_RANDOM_COUNT = 781 };
extern const uint64_t POLYGLOT_RANDOM[POLYGLOT_RANDOM_COUNT];

#endif
