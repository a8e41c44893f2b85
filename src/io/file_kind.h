/* What a file's name or first bytes say about it. */
#ifndef TABIYA_IO_FILE_KIND_H
#define TABIYA_IO_FILE_KIND_H

#include "base/slice.h"

typedef enum {
    FILE_UNKNOWN,
    FILE_OF_GAMES,            /* .pgn, .epd or .fen */
    FILE_OF_COMPRESSED_GAMES, /* such as .pgn.gz */
    FILE_FOREIGN,             /* part of another program's database */
    FILE_BY_PRODUCT,          /* a backup, or the "._name" that macOS puts beside a file */
} FileKind;

FileKind file_kind_by_name(const char *path);

/* Whether it is named as CSV, compressed or not. Only its contents tell if it holds puzzles. */
bool file_kind_is_csv(const char *path);

/* Whether it starts with a tag. */
bool file_kind_starts_as_pgn(Slice head);

/* For a database of ChessBase or Scid, "a Scid database" and how to get PGN from it; else NULL. */
const char *file_kind_foreign_by_name(const char *path);
const char *file_kind_foreign_by_contents(Slice head);

#endif
