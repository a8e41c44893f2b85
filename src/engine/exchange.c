/* Static exchange evaluation. */
#include "engine/exchange.h"

const int EXCHANGE_VALUES[PIECE_TYPE_COUNT + 1] = {100, 400, 400, 600, 1200, 0, 0};

static PieceType cheapest_of(const Position *position, Bitboard pieces)
{
    PieceType type = PAWN;
    while ((pieces & position->by_type[type]) == 0) {
        type++;
    }
    return type;
}

bool exchange_gains(const Position *position, Move move, int threshold)
{
    if (move_kind(move) != MOVE_ORDINARY) {
        return threshold <= 0;
    }

    /* `surplus` is what the side that has just captured has in hand, should it lose that piece. */
    Square to = move_to(move);
    int surplus = EXCHANGE_VALUES[position_type_at(position, to)] - threshold;
    if (surplus < 0) {
        return false;
    }
    surplus -= EXCHANGE_VALUES[position_type_at(position, move_from(move))];

    Bitboard occupied = position_occupied(position) & ~square_bit(move_from(move));
    Color last = position->turn;
    while (surplus < 0) {
        Color next = opponent_of(last);
        Bitboard attackers = position_attackers(position, to, next, occupied) & occupied;
        if (attackers == 0) {
            break;
        }
        PieceType type = cheapest_of(position, attackers);
        occupied &= ~square_bit(bitboard_first(attackers & position->by_type[type]));
        if (type == KING && (position_attackers(position, to, last, occupied) & occupied) != 0) {
            break;
        }
        surplus = -surplus - 1 - EXCHANGE_VALUES[type];
        last = next;
    }
    return last == position->turn;
}
