/* What a file's name or first bytes say about it. */
#ifndef TABIYA_IO_FILE_KIND_H
#define TABIYA_IO_FILE_KIND_H

#include "base/slice.h"

/* Whether it ends in .pgn, .epd or .fen. */
bool file_kind_is_named_as_games(const char *path);

bool file_kind_starts_as_pgn(Slice head);

/* For a database of ChessBase or Scid, "a Scid database" and how to get PGN from it; else NULL. */
const char *file_kind_foreign_by_name(const char *path);
const char *file_kind_foreign_by_contents(Slice head);

#endif
