/* The terms for pawns. Like the other terms they are inline, so that evaluate.c can compile the
 * whole evaluation once for each kind of processor. */
#ifndef TABIYA_ENGINE_TERMS_PAWNS_H
#define TABIYA_ENGINE_TERMS_PAWNS_H

#include "engine/terms.h"

static inline void tally_pawn(Tally *tally, Color us, Square square)
{
    Color them = opponent_of(us);
    Bitboard ours = tally->pawns[us];
    Bitboard ahead = ranks_ahead(us, square);
    Bitboard file_ahead = ahead & file_bits(file_of(square));
    Bitboard neighbours = ours & neighbouring_files(square);
    bool is_open = (tally->pawns[them] & file_ahead) == 0;
    bool is_held_back = bitboard_has(tally->attacks_by[them][PAWN], square + pawn_step(us));
    int rank = relative_rank(us, rank_of(square));

    tally_add(tally, us, &WEIGHTS.placement[PAWN][placement_square(tally, us, square)], 1);
    tally_add(tally, us, &WEIGHTS.doubled_pawn, (ours & file_ahead) != 0);
    tally_add(tally, us, &WEIGHTS.isolated_pawn[is_open], neighbours == 0);
    tally_add(tally, us, &WEIGHTS.backward_pawn[is_open],
              (neighbours != 0) & ((neighbours & ~ahead) == 0) & is_held_back);
    tally_add(tally, us, &WEIGHTS.protected_pawn[rank],
              bitboard_count(ours & pawn_attacks(them, square)));
    tally_add(tally, us, &WEIGHTS.side_by_side_pawn[rank],
              (neighbours & rank_bits(rank_of(square))) != 0);
}

/* The rule of the square, where only a king could stop the pawn. */
static inline bool outruns_king(const Tally *tally, Color us, Square square)
{
    const Position *position = tally->position;
    Color them = opponent_of(us);
    Square goal = square_at(file_of(square), relative_rank(us, RANK_8));
    bool has_pieces = bitboard_has_several(position->by_color[them] & ~tally->pawns[them]);
    return !has_pieces && smaller(square_distance(square, goal), 5) <
                              square_distance(tally->king[them], goal) - (position->turn == them);
}

static inline void tally_passer(Tally *tally, Color us, Square square)
{
    Color them = opponent_of(us);
    int rank = relative_rank(us, rank_of(square));
    Square stop = square + pawn_step(us);
    Bitboard path = ranks_ahead(us, square) & file_bits(file_of(square));
    Bitboard hazards = tally->occupied | (tally->attacks[them] & ~tally->attacks[us]);
    Bitboard behind = rook_attacks(square, tally->occupied) & file_bits(file_of(square)) & ~path;

    tally_add(tally, us, &WEIGHTS.passed_pawn[rank], 1);
    tally_add(tally, us, &WEIGHTS.passer_blocked[rank], bitboard_has(tally->occupied, stop));
    tally_add(tally, us, &WEIGHTS.passer_can_step[rank], !bitboard_has(hazards, stop));
    tally_add(tally, us, &WEIGHTS.passer_can_run[rank],
              (path & (tally->occupied | tally->attacks[them])) == 0);
    tally_add(tally, us, &WEIGHTS.passer_own_king_distance[rank],
              smaller(square_distance(tally->king[us], stop), 5));
    tally_add(tally, us, &WEIGHTS.passer_enemy_king_distance[rank],
              smaller(square_distance(tally->king[them], stop), 5));
    tally_add(tally, us, &WEIGHTS.passer_outruns_king, outruns_king(tally, us, square));
    tally_add(tally, us, &WEIGHTS.rook_behind_passer,
              (behind & position_pieces(tally->position, us, ROOK)) != 0);
}

/* The squares that `pawns` stand before: those ahead of them on their files. */
static inline Bitboard front_spans(Bitboard pawns, Color color)
{
    Bitboard span = bitboard_forward(pawns, color);
    for (int ranks = 1; ranks < BOARD_SIZE; ranks *= 2) {
        span |= color == WHITE ? span << (ranks * BOARD_SIZE) : span >> (ranks * BOARD_SIZE);
    }
    return span;
}

/* Needs the attacks of both sides. */
static inline void tally_pawns(Tally *tally, Color us)
{
    Color them = opponent_of(us);
    tally_add(tally, us, &WEIGHTS.material[PAWN], bitboard_count(tally->pawns[us]));
    for (Bitboard pawns = tally->pawns[us]; pawns != 0;) {
        tally_pawn(tally, us, bitboard_take(&pawns));
    }

    Bitboard guarded = front_spans(tally->pawns[them], them);
    guarded |=
        bitboard_west(guarded) | bitboard_east(guarded) | front_spans(tally->pawns[us], them);
    for (Bitboard passers = tally->pawns[us] & ~guarded; passers != 0;) {
        tally_passer(tally, us, bitboard_take(&passers));
    }
}

#endif
