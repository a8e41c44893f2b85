/* Forsyth-Edwards Notation. X-FEN and Shredder-FEN are read; X-FEN is written. */
#ifndef TABIYA_CHESS_FEN_H
#define TABIYA_CHESS_FEN_H

#include "base/slice.h"
#include "chess/setup.h"

enum { FEN_SIZE = 112 };

typedef struct {
    char text[FEN_SIZE];
} FenText;

/* Reads the fields without judging the position. Those after the first may be missing. The setup
 * is Chess960 if `chess960` says so, or if its castling rights can only mean that. */
bool fen_parse_setup(Slice fen, bool chess960, Setup *setup, Error *error);

/* Reads a FEN and refuses an impossible position. */
bool fen_parse(Slice fen, bool chess960, Position *position, Error *error);

/* Whether a line starts with something meant as a FEN, right or wrong. */
bool fen_looks_like(Slice line);

/* The en-passant square is named only when the capture is legal. */
FenText fen_format(const Position *position);

/* The first four fields alone, as EPD has them. */
FenText fen_format_epd(const Position *position);

#endif
