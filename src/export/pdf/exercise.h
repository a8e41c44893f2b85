/* A game as the elements of a worksheet: a position with its question, and a solution. */
#ifndef TABIYA_EXPORT_PDF_EXERCISE_H
#define TABIYA_EXPORT_PDF_EXERCISE_H

#include "pgn/writer.h"

/* Writes nothing for a game from the usual first position. */
void exercise_write(const Game *game, Omissions omit, Buffer *out);

#endif
