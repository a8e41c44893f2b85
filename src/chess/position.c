/* Playing moves on a position. */
#include "chess/position.h"

#include <string.h>

#include "chess/position_play.h"

Bitboard position_checkers(const Position *position)
{
    return position_attackers(position, position_king(position, position->turn),
                              opponent_of(position->turn), position_occupied(position));
}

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

static void castle(Position *position, Move move)
{
    Color us = position->turn;
    remove_piece(position, us, move_from(move));
    remove_piece(position, us, move_to(move));
    put_piece(position, us, KING, move_landing(move));
    put_piece(position, us, ROOK, castling_rook_landing(move));
    position->castling_rooks &= ~position->by_color[us] & ~square_bit(move_to(move));
}

void position_play_special(Position *position, Move move)
{
    Color us = position->turn;
    Square to = move_to(move);
    position->halfmove_clock++;

    if (move_kind(move) == MOVE_CASTLE) {
        castle(position, move);
    } else if (move_kind(move) != MOVE_PASS) {
        bool en_passant = move_kind(move) == MOVE_EN_PASSANT;
        remove_piece(position, opponent_of(us), en_passant ? to - pawn_step(us) : to);
        remove_piece(position, us, move_from(move));
        put_piece(position, us, en_passant ? PAWN : move_promotion(move), to);
        position->castling_rooks &= ~square_bit(to);
        position->halfmove_clock = 0;
    }
    pass_turn(position);
}

void position_play(Position *position, Move move)
{
    position_play_for(position, position->turn, move);
}

void position_offer_en_passant(Position *position, Square target)
{
    Color us = position->turn;
    Bitboard takers = pawn_attacks(opponent_of(us), target) & position_pieces(position, us, PAWN);
    while (takers != 0) {
        Move capture = move_new(bitboard_take(&takers), target, MOVE_EN_PASSANT);
        if (position_checkers_after(position, capture) == 0) {
            position->en_passant = target;
        }
    }
}

bool position_repeats(const Position *a, const Position *b)
{
    return a->by_color[WHITE] == b->by_color[WHITE] && a->turn == b->turn &&
           memcmp(a->by_type, b->by_type, sizeof a->by_type) == 0 &&
           a->castling_rooks == b->castling_rooks && a->en_passant == b->en_passant;
}
