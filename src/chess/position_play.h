/* The inside of position_play(), for the loops that gain from having it inline. */
#ifndef TABIYA_CHESS_POSITION_PLAY_H
#define TABIYA_CHESS_POSITION_PLAY_H

#include "chess/position.h"

/* The part of a MOVE_ORDINARY that places the men and passes the turn. Alone it serves a replay
 * that needs no castling rights, en passant or counters. */
static ALWAYS_INLINE void position_shift_man(Position *position, Color us, PieceType mover,
                                             Square from, Square to)
{
    Color them = opponent_of(us);
    Bitboard path = square_bit(from) | square_bit(to);
    position->by_type[position_type_at(position, to)] &= ~square_bit(to);
    position->by_color[them] &= ~square_bit(to);
    position->by_type[mover] ^= path;
    position->by_color[us] ^= path;
    position->types[from] = NO_PIECE;
    position->types[to] = (uint8_t)mover;
    position->turn = them;
}

/* Plays a MOVE_ORDINARY of a `mover` of `us`, which is legal but for what it does to its own king.
 * This is the hottest path in the program, and real games defeat the branch predictor: most
 * conditions are folded into arithmetic. */
static ALWAYS_INLINE void position_play_ordinary(Position *position, Color us, PieceType mover,
                                                 Square from, Square to)
{
    Color them = opponent_of(us);
    PieceType victim = position_type_at(position, to);
    Bitboard path = square_bit(from) | square_bit(to);
    position_shift_man(position, us, mover, from, to);

    int reversible = (mover != PAWN) & (victim == NO_PIECE);
    position->halfmove_clock = (position->halfmove_clock + 1) & -reversible;
    position->move_number += us == BLACK;
    position->en_passant = NO_SQUARE;
    position->castling_rooks &= ~(path | (position->by_color[us] & -(Bitboard)(mover == KING)));

    Bitboard leaper = bitboard_forward(bitboard_forward(square_bit(from), us), us) & path &
                      position->by_type[PAWN];
    if (((bitboard_west(leaper) | bitboard_east(leaper)) & position_pieces(position, them, PAWN)) !=
        0) {
        position_offer_en_passant(position, from + pawn_step(us));
    }
}

/* Any legal move but a MOVE_ORDINARY. */
void position_play_special(Position *position, Move move);

/* position_play(), where `us` is to move. If that is a constant, it spares many instructions. */
static ALWAYS_INLINE void position_play_for(Position *position, Color us, Move move)
{
    Square from = move_from(move);
    if (move_kind(move) == MOVE_ORDINARY) {
        position_play_ordinary(position, us, position_type_at(position, from), from, move_to(move));
    } else {
        position_play_special(position, move);
    }
}

#endif
