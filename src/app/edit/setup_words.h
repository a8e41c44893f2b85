/* The words that change a position in the editor: Ke1, -d2, turn=black, clear. */
#ifndef TABIYA_APP_EDIT_SETUP_WORDS_H
#define TABIYA_APP_EDIT_SETUP_WORDS_H

#include "base/buffer.h"
#include "chess/names.h"
#include "chess/setup.h"

/* A capital letter is a white piece, and a small one a black piece. Others give NO_PIECE. */
Piece setup_piece_of_letter(char letter, Language language);

/* Applies each word in turn, or reads the whole text as a FEN. On failure `*setup` may be half
 * changed. */
bool setup_words_apply(Setup *setup, Slice words, Language language, Error *error);

/* Appends the castling rights as `castling=` takes them: "KQk", or "-". */
void setup_words_castling(const Setup *setup, Buffer *out);

#endif
