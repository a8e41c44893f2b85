/* The operations that follow the position in a line of EPD, such as `bm Nf3 e4; id "Test 1";`. */
#ifndef TABIYA_PGN_EPD_H
#define TABIYA_PGN_EPD_H

#include "base/error.h"
#include "game/game.h"

/* The operands of an operation, without quotes; empty if there is none. */
Slice epd_operands(Slice operations, const char *opcode);

/* 3 for `dm 3` or `bm #3`; 0 if there is no such operation, or if `bm` has moves. */
int epd_moves_to_mate(Slice operations);

/* The operations that a game came with, which are in its EPD tag; empty if it has none. */
Slice epd_operations(const Game *game);

/* Replaces the game's moves with those of its `bm`, if that has any. */
bool epd_adopt_best_moves(Game *game, Error *error);

#endif
