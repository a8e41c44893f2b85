/* A written move of the common kind, prepared once so that it is quickly resolved in any number
 * of positions. */
#ifndef TABIYA_CHESS_SAN_PLAIN_H
#define TABIYA_CHESS_SAN_PLAIN_H

#include "chess/san.h"

typedef struct {
    Bitboard origins[COLOR_COUNT]; /* where the piece might stand, were nothing in its way */
    uint8_t kind;                  /* a SanKind; castling has no origins */
    uint8_t piece;
    uint8_t to;
    bool capture;
    bool is_usable; /* false for a pass, a promotion, and forms such as "e2e4" and "ed" */
} PlainSan;

PlainSan san_plain_of(const San *san);

/* The origin of the MOVE_PLAIN that san_resolve() would find for `us`, who is to move. It is
 * NO_SQUARE for all that is rare or wrong, such as promotion, en passant, a rival that is pinned,
 * and a capture mark that is false or missing. */
static ALWAYS_INLINE Square san_plain_origin(const Position *position, Color us,
                                             const PlainSan *san)
{
    Square to = san->to;
    Bitboard occupied = position_occupied(position);
    Bitboard origins = position_pieces(position, us, san->piece) & san->origins[us];
    if (bitboard_has_several(origins)) {
        for (Bitboard rest = origins; rest != 0;) {
            Square rival = bitboard_take(&rest);
            origins ^= (Bitboard)((squares_between(to, rival) & occupied) != 0) << rival;
        }
    }
    if (origins == 0 || bitboard_has_several(origins)) {
        return NO_SQUARE;
    }

    Square from = bitboard_first(origins);
    Bitboard victim = (Bitboard)san->capture << to;
    Bitboard in_the_way = occupied & (squares_between(to, from) | square_bit(to));
    if (in_the_way != victim || bitboard_has(position->by_color[us], to)) {
        return NO_SQUARE;
    }

    Square king = position_king(position, us);
    occupied = (occupied ^ origins) | square_bit(to);
    Bitboard checkers =
        position_attackers(position, king == from ? to : king, opponent_of(us), occupied);
    return (checkers & ~victim) == 0 ? from : NO_SQUARE;
}

#endif
