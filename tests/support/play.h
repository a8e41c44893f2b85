/* Positions and games from text. Whatever is not legal fails the test. Call chess_init() first. */
#ifndef TABIYA_TESTS_PLAY_H
#define TABIYA_TESTS_PLAY_H

#include "chess/chess.h"
#include "chess/fen.h"
#include "game/game.h"
#include "support/unit.h"

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

Position position_of(const char *fen);

/* The position after `moves`, such as "e4 e5 Nf3", from the ordinary start. */
Position position_after(const char *moves);

Move move_of(const Position *position, const char *text);
void play_moves(Position *position, const char *moves);

/* Adds `moves` as the last continuation of `parent`, and returns the node of the last one. */
NodeId add_moves(Game *game, NodeId parent, const char *moves);

/* The first game of some PGN, which may be damaged. The caller frees it. */
Game game_of(const char *pgn);

/* The moves as PGN writes them, but on one line and without the result. */
void assert_movetext(const Game *game, const char *expected);

#endif
