/* What can be won at once, as the board shows it without a search. Values are in pawns. */
#ifndef TABIYA_REVIEW_EXCHANGE_H
#define TABIYA_REVIEW_EXCHANGE_H

#include "chess/position.h"

/* The legal capture on the square by the least valuable piece, or NO_MOVE. */
Move exchange_cheapest_capture(const Position *position, Square square);

/* What the move wins if both sides go on taking on its square for as long as that pays. */
int exchange_value(Position position, Move move);

/* The most that a capture or a promotion wins for the side to move. */
int exchange_best(const Position *position);

/* The most that the other side would win so after a pass. The side to move is not in check. */
int exchange_threatened(const Position *position);

/* The move by which the other side would mate after a pass. NO_MOVE if none, or in check. */
Move exchange_threatened_mate(const Position *position);

/* Whether a piece of the side to move is lost where it stands, and wherever it goes. */
bool exchange_is_trapped(const Position *position, Square square);

#endif
