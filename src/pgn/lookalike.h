/* R is a rook in English, and a king in French, Spanish and Italian. An ending with no other letter
 * can be legal both ways, and only the rest of its file can raise a doubt about it. */
#ifndef TABIYA_PGN_LOOKALIKE_H
#define TABIYA_PGN_LOOKALIKE_H

#include "pgn/parser.h"

/* Whether the game just read was guessed to have an R for the king. */
bool lookalike_has_foreign_king(const Parser *parser);

/* Whether the game just read as English is another legal game if R is the king. */
bool lookalike_reads_both_ways(const Parser *parser);

#endif
