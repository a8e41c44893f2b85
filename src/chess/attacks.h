/* The squares that each piece attacks, looked up in tables that attacks_init() fills.
 *
 * A slider's attacks along one line depend only on the line's six inner squares. One
 * multiplication gathers those into a six-bit index ("kindergarten bitboards"), so the tables
 * are small and need no processor extension. */
#ifndef TABIYA_CHESS_ATTACKS_H
#define TABIYA_CHESS_ATTACKS_H

#include "chess/bitboard.h"

enum { LINE_PATTERNS = 64 };

typedef struct {
    Bitboard pawn[COLOR_COUNT][SQUARE_COUNT];
    Bitboard open_board[PIECE_TYPE_COUNT][SQUARE_COUNT]; /* with nothing in the way; not pawns */
    Bitboard diagonal[SQUARE_COUNT];
    Bitboard antidiagonal[SQUARE_COUNT];
    Bitboard across_files[BOARD_SIZE][LINE_PATTERNS]; /* by file: the files reached, on all ranks */
    Bitboard along_a_file[BOARD_SIZE][LINE_PATTERNS]; /* by rank */
    Bitboard between[SQUARE_COUNT][SQUARE_COUNT];
    Bitboard line[SQUARE_COUNT][SQUARE_COUNT];
} AttackTables;

extern AttackTables attack_tables;

void attacks_init(void);

static inline unsigned pattern_across_files(Bitboard one_square_a_file)
{
    return (unsigned)(one_square_a_file * file_bits(FILE_B) >> 58);
}

static inline unsigned pattern_along_a_file(Bitboard occupied)
{
    const Bitboard c2_to_h7 = 0x0080402010080400U;
    return (unsigned)((occupied & file_bits(FILE_A)) * c2_to_h7 >> 58);
}

/* `line` is a rank or a diagonal through `square`. */
static inline Bitboard attacks_across_files(Square square, Bitboard line, Bitboard occupied)
{
    return attack_tables.across_files[file_of(square)][pattern_across_files(occupied & line)] &
           line;
}

static inline Bitboard bishop_attacks(Square square, Bitboard occupied)
{
    return attacks_across_files(square, attack_tables.diagonal[square], occupied) |
           attacks_across_files(square, attack_tables.antidiagonal[square], occupied);
}

static inline Bitboard rook_attacks(Square square, Bitboard occupied)
{
    int file = file_of(square);
    int rank = rank_of(square);
    return attacks_across_files(square, rank_bits(rank), occupied) |
           attack_tables.along_a_file[rank][pattern_along_a_file(occupied >> file)] << file;
}

static inline Bitboard pawn_attacks(Color color, Square square)
{
    return attack_tables.pawn[color][square];
}

/* What a whole set of pawns attacks. */
static inline Bitboard pawns_attacks(Color color, Bitboard pawns)
{
    return bitboard_forward(bitboard_west(pawns) | bitboard_east(pawns), color);
}

/* What any piece but a pawn attacks on an empty board. */
static inline Bitboard open_attacks(PieceType type, Square square)
{
    return attack_tables.open_board[type][square];
}

/* What any piece but a pawn attacks. */
static inline Bitboard piece_attacks(PieceType type, Square square, Bitboard occupied)
{
    switch (type) {
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default:
        return open_attacks(type, square);
    }
}

/* The squares strictly between two on a rank, file or diagonal; otherwise none. */
static inline Bitboard squares_between(Square a, Square b)
{
    return attack_tables.between[a][b];
}

/* The whole rank, file or diagonal through two squares; otherwise none. */
static inline Bitboard line_through(Square a, Square b)
{
    return attack_tables.line[a][b];
}

#endif
