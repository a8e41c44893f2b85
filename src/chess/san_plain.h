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

/* Whether a king of `us` on `king` is safe from `enemies`. Seldom do more than two aim at it, and
 * asking what stands in their way is quicker than position_attackers(). */
static ALWAYS_INLINE bool san_plain_is_safe(const Position *position, Color us, Square king,
                                            Bitboard enemies, Bitboard occupied)
{
    const Bitboard *by_type = position->by_type;
    Bitboard leapers = (pawn_attacks(us, king) & by_type[PAWN]) |
                       (open_attacks(KNIGHT, king) & by_type[KNIGHT]) |
                       (open_attacks(KING, king) & by_type[KING]);
    Bitboard aimers = enemies & ((open_attacks(BISHOP, king) & (by_type[BISHOP] | by_type[QUEEN])) |
                                 (open_attacks(ROOK, king) & (by_type[ROOK] | by_type[QUEEN])));
    Bitboard checkers = enemies & leapers;
    do {
        /* The extra bits keep the sets from being empty. */
        Square first = bitboard_first(aimers | square_bit(SQUARE_COUNT - 1));
        Square last = bitboard_last(aimers | square_bit(0));
        checkers |= aimers & ((Bitboard)((squares_between(king, first) & occupied) == 0) << first |
                              (Bitboard)((squares_between(king, last) & occupied) == 0) << last);
        aimers &= (aimers - 1) & ~square_bit(last);
    } while (aimers != 0);
    return checkers == 0;
}

/* The origin of the MOVE_PLAIN that san_resolve() would find for `us`, who is to move. It is
 * NO_SQUARE for all that is rare or wrong, such as promotion, en passant, a rival that is pinned,
 * and a capture mark that is false or missing. */
static ALWAYS_INLINE Square san_plain_origin(const Position *position, Color us,
                                             const PlainSan *san)
{
    Square to = san->to;
    Bitboard occupied = position_occupied(position);
    Bitboard origins = position_pieces(position, us, san->piece) & san->origins[us];
    if (origins == 0 || bitboard_has_several(origins & (origins - 1))) {
        return NO_SQUARE;
    }

    /* One or two pieces. Real games defeat the branch predictor, so both cases take one path. */
    Square first = bitboard_first(origins);
    Square last = bitboard_last(origins);
    Square free_first = (squares_between(to, first) & occupied) == 0 ? first : last;
    Square from = (squares_between(to, last) & occupied) == 0 ? last : first;
    Bitboard victim = (Bitboard)san->capture << to;
    Bitboard in_the_way = occupied & (squares_between(to, from) | square_bit(to));
    if (from != free_first || in_the_way != victim || bitboard_has(position->by_color[us], to)) {
        return NO_SQUARE;
    }

    Square king = position_king(position, us);
    Bitboard enemies = position->by_color[opponent_of(us)] & ~victim;
    occupied = (occupied ^ square_bit(from)) | square_bit(to);
    return san_plain_is_safe(position, us, king == from ? to : king, enemies, occupied) ? from
                                                                                        : NO_SQUARE;
}

#endif
