/* The lexer's part for comments. */
#ifndef TABIYA_PGN_LEX_COMMENT_H
#define TABIYA_PGN_LEX_COMMENT_H

#include "pgn/lexer.h"

/* Takes the comment that starts at the lexer's place, if one does. */
bool lex_comment(Lexer *lexer, Token *token);

#endif
