/* The material that a line wins, once its exchanges have settled. */
#ifndef TABIYA_REVIEW_MATERIAL_H
#define TABIYA_REVIEW_MATERIAL_H

#include "uci/protocol.h"

/* In plies. The end of a short search's line is not to be trusted. */
enum { LONGEST_TRUSTED_LINE = 8 };

typedef struct {
    int value;        /* in pawns; negative for a loss */
    int pieces[KING]; /* by type: how many were won, less how many were given */
    bool promotes;    /* the winner has a queen more than before */
    EngineLine proof; /* the moves that it takes; none unless the value is above zero */
} Gain;

/* 1, 3, 3, 5 and 9. The king is worth more than all of them, and NO_PIECE nothing. */
int material_value(PieceType type);

/* What the side to move in `position` gains by force in `line` and then keeps, counted from `base`.
 */
Gain material_gain(const Position *base, const Position *position, const EngineLine *line);

/* Appends a gain above zero, such as "two pawns" or "a rook for a knight". */
void material_describe(const Gain *gain, Buffer *out);

#endif
