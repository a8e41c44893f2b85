/* The inside of position_play(), for the loops that gain from having it inline. */
#ifndef TABIYA_CHESS_POSITION_PLAY_H
#define TABIYA_CHESS_POSITION_PLAY_H

#include "chess/position.h"

/* Harmless on an empty square, which spares a capture its own branch. */
static inline void remove_piece(Position *position, Color color, Square square)
{
    position->by_type[position->types[square]] &= ~square_bit(square);
    position->by_color[color] &= ~square_bit(square);
    position->types[square] = NO_PIECE;
}

static inline void put_piece(Position *position, Color color, PieceType type, Square square)
{
    position->by_type[type] |= square_bit(square);
    position->by_color[color] |= square_bit(square);
    position->types[square] = (uint8_t)type;
}

static inline void pass_turn(Position *position)
{
    position->move_number += position->turn == BLACK;
    position->turn = opponent_of(position->turn);
    position->en_passant = NO_SQUARE;
}

/* Plays a legal MOVE_PLAIN. */
static ALWAYS_INLINE void position_play_plain(Position *position, Square from, Square to)
{
    Color us = position->turn;
    PieceType mover = position_type_at(position, from);

    /* The hottest path in the program, and real games defeat the branch predictor: conditions
     * are folded into arithmetic. */
    int reversible = (mover != PAWN) & (position_type_at(position, to) == NO_PIECE);
    position->halfmove_clock = (position->halfmove_clock + 1) * reversible;
    Bitboard lost_rooks = position->by_color[us] * (Bitboard)(mover == KING);
    position->castling_rooks &= ~(lost_rooks | square_bit(from) | square_bit(to));

    remove_piece(position, opponent_of(us), to);
    remove_piece(position, us, from);
    put_piece(position, us, mover, to);
    pass_turn(position);

    Square skipped = (from + to) / 2;
    Bitboard takers = pawn_attacks(us, skipped) & position_pieces(position, position->turn, PAWN);
    if (takers * (Bitboard)((mover == PAWN) & ((from ^ to) == 2 * BOARD_SIZE)) != 0) {
        position_offer_en_passant(position, skipped);
    }
}

#endif
