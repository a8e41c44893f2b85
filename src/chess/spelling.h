/* The many ways in which people and programs spell a move: Nf3, nf3, ♘f3, Cf3, g1-f3, ed5, B:e2,
 * 0-0, e8q, e8(Q), exd6e.p. and so on. */
#ifndef TABIYA_CHESS_SPELLING_H
#define TABIYA_CHESS_SPELLING_H

#include "chess/san.h"

/* A small first letter may be a file or a piece: "bc4" has two readings, and the pawn's is first.
 */
typedef struct {
    San readings[2];
    size_t count;   /* 0 if the text is no move */
    bool off_board; /* it would be a move, but names a square such as i9 */
} Spelling;

Spelling spelling_read(Slice text, Language language);

/* Four digits, and perhaps a promotion: ICCF's 5254, or rows and columns with COORDS_INDEX. */
Spelling spelling_read_numeric(Slice text, Notation notation);

Spelling spelling_between(Square from, Square to, PieceType promotion);

/* Whether it is written as "P-K4" or "BxN". */
bool spelling_is_descriptive(Slice text);

#define DESCRIPTIVE_REFUSAL "that is descriptive notation, and only algebraic is read"

/* Tries the readings in turn. `*used` is the one that fitted, or else the one to explain. */
SanMatch spelling_resolve(const Position *position, const Spelling *spelling, Move *move,
                          const San **used);

/* If `text` starts with a hyphen, a dash or a minus sign, its length in bytes; otherwise 0. */
size_t spelling_dash_length(Slice text);

/* The same for a character that has no width, such as a soft hyphen, and for a space beyond ASCII.
 * Typesetters leave both inside moves. */
size_t spelling_invisible_length(Slice text);
size_t spelling_wide_space_length(Slice text);

bool spelling_is_lone_figurine(Slice text);

#endif
