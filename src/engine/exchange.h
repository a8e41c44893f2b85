/* Static exchange evaluation: what a move wins if both sides keep capturing on its square. */
#ifndef TABIYA_ENGINE_EXCHANGE_H
#define TABIYA_ENGINE_EXCHANGE_H

#include "chess/position.h"

/* Rough values in centipawns, by PieceType. The king and NO_PIECE have none. */
extern const int EXCHANGE_VALUES[PIECE_TYPE_COUNT + 1];

/* Whether the move gains at least `threshold`, which may be negative. Pins are not considered. */
bool exchange_gains(const Position *position, Move move, int threshold);

#endif
