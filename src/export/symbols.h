/* Unicode's chess symbols in text. */
#ifndef TABIYA_EXPORT_SYMBOLS_H
#define TABIYA_EXPORT_SYMBOLS_H

#include "base/utf8.h"
#include "chess/types.h"

/* The piece, which is static, or NULL for any other character. */
const Piece *symbols_piece(Codepoint character);

/* Appends moves in English with symbols for their pieces. Other words, which have no digit, stay as
 * they are, and a move's number joins its move. */
void symbols_add_moves(Slice text, Buffer *out);

/* Chess Forge draws a board in a comment as eight words of eight symbols. Returns the first such
 * part of `text` and fills `pieces`, or returns its empty end. */
Slice symbols_find_board(Slice text, Piece pieces[SQUARE_COUNT]);

#endif
