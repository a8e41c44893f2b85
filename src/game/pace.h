/* How long a person would think about a move. */
#ifndef TABIYA_GAME_PACE_H
#define TABIYA_GAME_PACE_H

#include "base/random.h"
#include "game/clock.h"

typedef struct {
    Position position;
    Move move;       /* that is about to be made */
    Square captured; /* where the opponent has just taken a piece, or NO_SQUARE */
    bool is_book;
} Turn;

/* For the side to move, with its clock as the turn began. It never takes a large part of what is
 * left, or longer than anybody would wait for a computer. */
Milliseconds pace_thinking_time(const Turn *turn, const Clock *clock, Random *random);

#endif
