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

/* The format counts en passant whenever a pawn stands ready to capture, even if that is illegal. A
 * Position records only a legal capture, so `passed` gives the square that a pawn has just passed
 * over, or NO_SQUARE if there is none or it is not known. */
uint64_t polyglot_key(const Position *position, Square passed);

/* That square for the position after `last`, if the format counts it; otherwise NO_SQUARE. */
Square polyglot_passed_square(const Position *position, Move last);

/* One of the book's legal moves, the heavier the likelier; or NO_MOVE. */
Move book_choose(const Book *book, const Position *position, Square passed, Random *random);

/* A move of a book that is being made. It has no padding, so that it can be stored as bytes. */
typedef struct {
    uint64_t key;
    uint32_t move; /* from polyglot_move() */
    uint32_t weight;
} BookEntry;

uint16_t polyglot_move(Move move);

/* Appends the entries of one position as a file has them: the heaviest first, and scaled down if
 * that is too heavy for the format. */
void polyglot_write_position(BookEntry *entries, size_t count, Buffer *out);

/* The numbers that the format makes its keys from. */
enum { POLYGLOT_RANDOM_COUNT = 781 };
extern const uint64_t POLYGLOT_RANDOM[POLYGLOT_RANDOM_COUNT];

#endif
