/* The terms for a king's shelter, and for an attack on it. */
#ifndef TABIYA_ENGINE_TERMS_KING_H
#define TABIYA_ENGINE_TERMS_KING_H

#include "engine/terms.h"

/* The rank of the pawn that is nearest to `us`, or 0 if there is none. */
static inline int nearest_rank(Bitboard pawns, Color us)
{
    if (pawns == 0) {
        return 0;
    }
    return relative_rank(us, rank_of(us == WHITE ? bitboard_first(pawns) : bitboard_last(pawns)));
}

static inline void tally_shelter(Tally *tally, Color us)
{
    Color them = opponent_of(us);
    Square king = tally->king[us];
    Bitboard not_behind = ~ranks_ahead(them, king);
    int middle = clamped(file_of(king), FILE_B, FILE_G);

    tally_add(tally, us, &WEIGHTS.placement[KING][placement_square(tally, us, king)], 1);
    tally_add(tally, us, &WEIGHTS.castling_right,
              bitboard_count(tally->position->castling_rooks & tally->position->by_color[us]));
    for (int file = middle - 1; file <= middle + 1; file++) {
        int ours = nearest_rank(tally->pawns[us] & not_behind & file_bits(file), us);
        int theirs = nearest_rank(tally->pawns[them] & not_behind & file_bits(file), us);
        tally_add(tally, us, &WEIGHTS.shelter[file == file_of(king)][ours], 1);
        tally_add(tally, us, &WEIGHTS.storm[ours != 0 && ours + 1 == theirs][theirs], 1);
    }
}

/* Needs the attacks of both sides. */
static inline void tally_king_attack(Tally *tally, Color us)
{
    const Position *position = tally->position;
    Color them = opponent_of(us);
    Square king = tally->king[them];
    bool has_queen = position_pieces(position, us, QUEEN) != 0;

    /* Squares that only the king or queen could recapture on. */
    Bitboard poorly_guarded =
        ~tally->double_attacks[them] &
        (~tally->attacks[them] | tally->attacks_by[them][KING] | tally->attacks_by[them][QUEEN]);
    Bitboard weak = tally->attacks[us] & poorly_guarded;
    Bitboard safe = ~tally->attacks[them] | (weak & tally->double_attacks[us]);
    int pressure = tally->king_attacks[us] + 2 * larger(tally->king_attackers[us] - 1, 0);

    tally_add(tally, us,
              &WEIGHTS.king_pressure[has_queen][smaller(pressure, MOST_KING_PRESSURE - 1)], 1);
    tally_add(tally, us,
              &WEIGHTS.weak_squares_by_king[has_queen][smaller(
                  bitboard_count(weak & king_zone(king)), MOST_WEAK_SQUARES - 1)],
              1);

    Bitboard diagonals = bishop_attacks(king, tally->occupied);
    Bitboard straights = rook_attacks(king, tally->occupied);
    const Bitboard checking_squares[KING] = {0, open_attacks(KNIGHT, king), diagonals, straights,
                                             diagonals | straights};
    for (PieceType type = KNIGHT; type <= QUEEN; type++) {
        Bitboard checks =
            checking_squares[type] & tally->attacks_by[us][type] & ~position->by_color[us];
        tally_add(tally, us, &WEIGHTS.safe_check[has_queen][type],
                  smaller(bitboard_count(checks & safe), 2));
        tally_add(tally, us, &WEIGHTS.unsafe_check[type], (checks & ~safe) != 0);
    }
}

#endif
