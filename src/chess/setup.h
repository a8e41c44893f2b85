/* Pieces placed freely, which may or may not make a legal position. */
#ifndef TABIYA_CHESS_SETUP_H
#define TABIYA_CHESS_SETUP_H

#include "base/error.h"
#include "chess/position.h"

enum { CHESS960_COUNT = 960, CHESS960_ORDINARY = 518 };

typedef struct {
    Piece squares[SQUARE_COUNT];
    Color turn;
    Bitboard castling_rooks;
    Square en_passant;
    int halfmove_clock;
    int move_number;
    bool chess960;
} Setup;

void setup_init(void);

/* An empty board with White to move. */
Setup setup_empty(void);
Setup setup_from_position(const Position *position);

/* The squares that hold the given piece. */
Bitboard setup_pieces(const Setup *setup, Color color, PieceType type);

/* Makes a position, or says why no game could have reached it. */
bool setup_to_position(const Setup *setup, Position *position, Error *error);

/* The same, but allows checks that no move could have given. Play from there is well defined, and
 * published perft suites have such positions. */
bool setup_to_playable(const Setup *setup, Position *position, Error *error);

/* The claimed castling rooks whose king and rook are not in place. */
Bitboard setup_stale_castling(const Setup *setup);

/* Whether the en-passant square, if any, fits a pawn that has just made a double step. */
bool setup_en_passant_fits(const Setup *setup);

/* The first position of ordinary chess. */
const Position *position_initial(void);

/* Whether `position` is that one, counters included. */
bool position_is_initial(const Position *position);

/* Whether the men stand as they do there, or in one of Chess960's first positions. */
bool position_is_before_play(const Position *position);

/* The Chess960 starting position with a number below CHESS960_COUNT. */
Position position_chess960(int number);

#endif
