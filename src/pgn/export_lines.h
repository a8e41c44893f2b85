/* The formats that give a game, or one of its positions, on a line. */
#ifndef TABIYA_PGN_EXPORT_LINES_H
#define TABIYA_PGN_EXPORT_LINES_H

#include "pgn/export.h"

void export_fen(const Game *game, const ExportOptions *options, Buffer *out);

#endif
