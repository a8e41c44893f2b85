/* The lexer's part for tags. */
#ifndef TABIYA_PGN_LEX_TAG_H
#define TABIYA_PGN_LEX_TAG_H

#include "pgn/lexer.h"

/* Whether a '[', a name and a quote start at `place`. */
bool lex_tag_starts_at(const Lexer *lexer, const char *place);

/* Takes the tag at the lexer's '[', if it is one. */
bool lex_tag(Lexer *lexer, Token *token);

#endif
