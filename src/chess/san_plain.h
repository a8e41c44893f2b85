/* A shortcut for reading files: a move in standard English SAN, read and resolved in one step. */
#ifndef TABIYA_CHESS_SAN_PLAIN_H
#define TABIYA_CHESS_SAN_PLAIN_H

#include <stddef.h>

#include "base/block.h"
#include "chess/castling.h"

/* How many bytes must be readable at `text`. */
enum { SAN_PLAIN_REACH = 8 };

/* Real games defeat the branch predictor, so one formula serves every piece, pawns included. */
static ALWAYS_INLINE Bitboard san_plain_origins(const Position *position, PieceType type, Square to)
{
    Color us = position->turn;
    Bitboard occupied = position_occupied(position);
    Bitboard unblocked =
        bishop_attacks(to, occupied) | rook_attacks(to, occupied) | open_attacks(KNIGHT, to);
    Bitboard of_pawns = bitboard_has(occupied, to) ? pawn_attacks(opponent_of(us), to)
                                                   : attack_tables.pawn_pushers[us][to];
    Bitboard reach = open_attacks(type, to) | (of_pawns & position->by_type[PAWN]);
    return position_pieces(position, us, type) & reach & unblocked;
}

/* The squares that a file's letter or a rank's digit names; none for any other byte. */
#define SAN_LINES(n) \
    ['a' + (n)] = (Bitboard)0x0101010101010101U << (n), ['1' + (n)] = (Bitboard)0xFF << 8 * (n)
static const Bitboard SAN_NAMED_SQUARES[UINT8_MAX + 1] = {
    SAN_LINES(0), SAN_LINES(1), SAN_LINES(2), SAN_LINES(3),
    SAN_LINES(4), SAN_LINES(5), SAN_LINES(6), SAN_LINES(7),
};

static ALWAYS_INLINE size_t san_plain_castling(const Position *position, const char *text,
                                               Move *move)
{
    Wing wing = memcmp(text + 3, "-O", 2) == 0 ? QUEENSIDE : KINGSIDE;
    if (memcmp(text, "O-O", 3) != 0 || castling_judge(position, wing, move) != CASTLING_ALLOWED) {
        return 0;
    }
    return strlen(wing == QUEENSIDE ? "O-O-O" : "O-O");
}

/* Returns the length of the legal move that `text` starts with, short of its check mark. It
 * declines, with 0, whatever is rare or wrong: promotion, en passant, a pinned rival, a false
 * capture mark. spelling.h reads those. */
static ALWAYS_INLINE size_t san_plain_read(const Position *position, const char *text, Move *move)
{
    static const uint8_t PIECES[UINT8_MAX + 1] = {
        ['N'] = KNIGHT, ['B'] = BISHOP, ['R'] = ROOK, ['Q'] = QUEEN, ['K'] = KING};
    Block word = block_load_half(text);
    size_t length = block_first((word < '0') | (word == '?'));
    if (length < 2) {
        return san_plain_castling(position, text, move);
    }

    /* A piece's letter, a hint of the origin, an x, and the target. A pawn's hint is its first
     * letter, even where that is the target's too. */
    const unsigned char *bytes = (const unsigned char *)text;
    PieceType type = (PieceType)PIECES[bytes[0]];
    size_t is_piece = type != PAWN;
    size_t is_capture = (block_bits(word == 'x') << 3 >> length) & 1;
    size_t hints = length - 2 - is_piece - is_capture;
    unsigned file = bytes[length - 2] - (unsigned)'a';
    unsigned rank = bytes[length - 1] - (unsigned)'1';
    if ((file | rank) >= BOARD_SIZE || hints > 1 || ((hints ^ is_capture) & ~is_piece) != 0) {
        return 0;
    }

    Square to = square_at((int)file, (int)rank);
    Bitboard hinted = SAN_NAMED_SQUARES[bytes[is_piece]] | -(Bitboard)(is_piece & ~hints);
    Bitboard origins = san_plain_origins(position, type, to) & hinted;
    Bitboard last_ranks = (rank_bits(RANK_1) | rank_bits(RANK_8)) & ((Bitboard)is_piece - 1);
    Bitboard empty_squares = ~position_occupied(position) & -(Bitboard)is_capture;
    Bitboard barred = position->by_color[position->turn] | last_ranks | empty_squares;
    if (origins == 0 || bitboard_has_several(origins) || bitboard_has(barred, to)) {
        return 0;
    }

    Square king = type == KING ? to : position_king(position, position->turn);
    Bitboard occupied = (position_occupied(position) ^ origins) | square_bit(to);
    Bitboard checkers = position_attackers(position, king, opponent_of(position->turn), occupied);
    *move = move_new(bitboard_first(origins), to, MOVE_PLAIN);
    return (checkers & ~square_bit(to)) == 0 ? length : 0;
}

#endif
