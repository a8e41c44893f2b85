/* The legal moves of a position. */
#ifndef TABIYA_CHESS_MOVEGEN_H
#define TABIYA_CHESS_MOVEGEN_H

#include <stddef.h>

#include "chess/position.h"

/* Play reaches 218 at most, but a set-up with odd material can have more. */
enum { MOST_MOVES = 270 };

typedef struct {
    Move moves[MOST_MOVES];
    size_t count;
} MoveList;

void movegen_legal(const Position *position, MoveList *list);

/* Only the captures and promotions among them. */
void movegen_noisy(const Position *position, MoveList *list);

bool move_list_has(const MoveList *list, Move move);

/* The number of legal moves, found faster than by listing them. */
size_t movegen_count(const Position *position);

/* The number of move sequences `depth` plies long. */
uint64_t movegen_perft(const Position *position, int depth);

#endif
