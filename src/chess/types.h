/* Colours, pieces, squares and moves. */
#ifndef TABIYA_CHESS_TYPES_H
#define TABIYA_CHESS_TYPES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { WHITE, BLACK } Color;
typedef enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_PIECE } PieceType;
typedef enum { KINGSIDE, QUEENSIDE } Wing;

enum { COLOR_COUNT = 2, PIECE_TYPE_COUNT = 6, BOARD_SIZE = 8, SQUARE_COUNT = 64 };
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };
enum { RANK_1, RANK_2, RANK_3, RANK_4, RANK_5, RANK_6, RANK_7, RANK_8 };

typedef struct {
    PieceType type; /* NO_PIECE on an empty square */
    Color color;
} Piece;

/* 0 is a1, 7 is h1 and 63 is h8. */
typedef int Square;

enum { NO_SQUARE = SQUARE_COUNT };

static inline Color opponent_of(Color color)
{
    return color == WHITE ? BLACK : WHITE;
}

static inline bool is_on_board(int file, int rank)
{
    return file >= 0 && file < BOARD_SIZE && rank >= 0 && rank < BOARD_SIZE;
}

static inline Square square_at(int file, int rank)
{
    return rank * BOARD_SIZE + file;
}

static inline int file_of(Square square)
{
    return square & 7;
}

static inline int rank_of(Square square)
{
    return square >> 3;
}

/* A rank as `color` counts it: Black's RANK_1 is the eighth. */
static inline int relative_rank(Color color, int rank)
{
    return color == WHITE ? rank : RANK_8 - rank;
}

/* What a pawn's step adds to its square. */
static inline int pawn_step(Color color)
{
    return color == WHITE ? BOARD_SIZE : -BOARD_SIZE;
}

/* Bits 0-5 hold the origin, 6-11 the target and 12-15 the kind. Castling is written as the king
 * taking its own rook, which is unambiguous in Chess960 too. */
typedef uint16_t Move;

/* The four promotions have the values of the pieces that they make. */
typedef enum {
    MOVE_ORDINARY,
    MOVE_PROMOTE_KNIGHT = KNIGHT,
    MOVE_PROMOTE_BISHOP = BISHOP,
    MOVE_PROMOTE_ROOK = ROOK,
    MOVE_PROMOTE_QUEEN = QUEEN,
    MOVE_EN_PASSANT,
    MOVE_CASTLE,
    MOVE_PASS,
} MoveKind;

enum { NO_MOVE = 0, NULL_MOVE = MOVE_PASS << 12 };

static inline Move move_new(Square from, Square to, MoveKind kind)
{
    return (Move)(from | to << 6 | (int)kind << 12);
}

static inline Square move_from(Move move)
{
    return move & 63;
}

static inline Square move_to(Move move)
{
    return move >> 6 & 63;
}

static inline MoveKind move_kind(Move move)
{
    return (MoveKind)(move >> 12);
}

/* The piece that the move promotes to, or NO_PIECE. */
static inline PieceType move_promotion(Move move)
{
    MoveKind kind = move_kind(move);
    return kind >= MOVE_PROMOTE_KNIGHT && kind <= MOVE_PROMOTE_QUEEN ? (PieceType)kind : NO_PIECE;
}

static inline Wing castling_wing(Move move)
{
    return move_to(move) > move_from(move) ? KINGSIDE : QUEENSIDE;
}

/* Where the moving piece ends up. It differs from move_to() only for castling. */
static inline Square move_landing(Move move)
{
    if (move_kind(move) != MOVE_CASTLE) {
        return move_to(move);
    }
    return square_at(castling_wing(move) == KINGSIDE ? FILE_G : FILE_C, rank_of(move_from(move)));
}

static inline Square castling_rook_landing(Move move)
{
    return square_at(castling_wing(move) == KINGSIDE ? FILE_F : FILE_D, rank_of(move_from(move)));
}

#endif
