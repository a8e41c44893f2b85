/* Two move generators that share no chess logic with src/ or with each other, to check it against.
 * They meet it only in text: FEN goes in, and moves come out as e2e4 or e7e8q, with castling
 * written as the king taking its rook. The FEN must be sound; X-FEN and Shredder-FEN will do. */
#ifndef TABIYA_TESTS_REFERENCE_H
#define TABIYA_TESTS_REFERENCE_H

#include <stddef.h>
#include <stdint.h>

enum { REFERENCE_MOST_MOVES = 320, REFERENCE_MOVE_SIZE = 6 };

typedef struct {
    char names[REFERENCE_MOST_MOVES][REFERENCE_MOVE_SIZE];
    size_t count;
} ReferenceMoves;

typedef struct {
    const char *name;

    /* A new board, which the caller frees with free(). */
    void *(*load)(const char *fen);

    void (*list_moves)(const void *board, ReferenceMoves *moves);

    /* Plays the move that list_moves() gives at `index`. */
    void (*play)(void *board, size_t index);

    uint64_t (*perft)(const void *board, int depth);
} ReferenceGenerator;

extern const ReferenceGenerator MATRIX_GENERATOR;  /* 8x8, with direction vectors */
extern const ReferenceGenerator MAILBOX_GENERATOR; /* 12x12, with a border of sentinels */

#endif
