/* A move as a person types or points it: any spelling of spelling.h, or digits. */
#ifndef TABIYA_CHESS_MOVE_INPUT_H
#define TABIYA_CHESS_MOVE_INPUT_H

#include "base/error.h"
#include "chess/spelling.h"

typedef enum {
    INPUT_LEGAL,
    INPUT_NEEDS_PROMOTION, /* the move is given as a promotion to a queen */
    INPUT_REFUSED,
    INPUT_NOT_A_MOVE,
} InputVerdict;

/* Trims the text, and drops the number of "14.Nf3" or "14... Nf6". That of "0-0" has no dot. */
Slice move_input_drop_number(Slice text);

Spelling move_input_spelling(Slice text, Notation notation);

/* Every verdict but INPUT_LEGAL comes with its reason in `error`. */
InputVerdict move_input_read(const Position *position, Slice text, Notation notation, Move *move,
                             Error *error);

/* The same for a piece taken from one square to another. */
InputVerdict move_input_between(const Position *position, Square from, Square to, Move *move,
                                Error *error);

#endif
