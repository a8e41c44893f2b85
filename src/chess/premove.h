/* A move that is chosen while it is still the other side's turn. */
#ifndef TABIYA_CHESS_PREMOVE_H
#define TABIYA_CHESS_PREMOVE_H

#include "base/error.h"
#include "chess/spelling.h"

typedef struct {
    San san; /* which is resolved again once it is the side's turn */
    Square from;
    Square to;
} Premove;

/* Where the piece could go after some reply: other pieces may have moved, or been taken. */
Bitboard premove_targets(const Position *position, Square from);

/* Finds the move that is meant, for the side that is not to move. A pawn that is not told
 * otherwise becomes a queen. */
bool premove_read(const Position *position, const Spelling *spelling, Premove *premove,
                  Error *error);

/* In the position after the reply. NO_MOVE if it is illegal, or was to capture and would not. */
Move premove_resolve(const Position *position, const Premove *premove);

#endif
