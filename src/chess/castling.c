/* When castling is allowed. */
#include "chess/castling.h"

static bool is_attacked(const Position *position, Square square, Bitboard occupied)
{
    return position_is_attacked(position, square, opponent_of(position->turn), occupied);
}

CastlingVerdict castling_judge(const Position *position, Wing wing, Move *move)
{
    Square king = position_king(position, position->turn);
    Bitboard rooks =
        position->castling_rooks & position->by_color[position->turn] & wing_squares(king, wing);
    if (rooks == 0) {
        return CASTLING_RIGHT_LOST;
    }

    Square rook = bitboard_first(rooks);
    *move = move_new(king, rook, MOVE_CASTLE);
    Square king_landing = move_landing(*move);
    Square rook_landing = castling_rook_landing(*move);
    Bitboard occupied = position_occupied(position);
    Bitboard others = occupied & ~square_bit(king) & ~square_bit(rook);

    if (((castling_path(king, king_landing) | castling_path(rook, rook_landing)) & others) != 0) {
        return CASTLING_BLOCKED;
    }
    if (is_attacked(position, king, occupied)) {
        return CASTLING_OUT_OF_CHECK;
    }
    for (Bitboard crossed = squares_between(king, king_landing); crossed != 0;) {
        if (is_attacked(position, bitboard_take(&crossed), occupied)) {
            return CASTLING_THROUGH_CHECK;
        }
    }
    /* In Chess960 the rook may have been shielding the king's new square. */
    if (is_attacked(position, king_landing, others | square_bit(rook_landing))) {
        return CASTLING_INTO_CHECK;
    }
    return CASTLING_ALLOWED;
}
