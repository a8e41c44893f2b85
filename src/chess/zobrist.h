/* A 64-bit key for each position. Positions that count as repeats share a key. */
#ifndef TABIYA_CHESS_ZOBRIST_H
#define TABIYA_CHESS_ZOBRIST_H

#include "chess/position.h"

typedef uint64_t PositionKey;

void zobrist_init(void);

PositionKey zobrist_key(const Position *position);

/* The key of `after`, worked out from the key of `before`, one `move` earlier. */
PositionKey zobrist_update(PositionKey key, const Position *before, Move move,
                           const Position *after);

#endif
