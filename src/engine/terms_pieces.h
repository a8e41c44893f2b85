/* The terms for knights, bishops, rooks and queens, and for threats against them. */
#ifndef TABIYA_ENGINE_TERMS_PIECES_H
#define TABIYA_ENGINE_TERMS_PIECES_H

#include "engine/terms.h"

static inline void note_attacks(Tally *tally, Color us, PieceType type, Bitboard attacks)
{
    tally->double_attacks[us] |= tally->attacks[us] & attacks;
    tally->attacks[us] |= attacks;
    tally->attacks_by[us][type] |= attacks;
}

static inline Bitboard blocked_pawns(const Tally *tally, Color us)
{
    return tally->pawns[us] & bitboard_forward(tally->occupied, opponent_of(us));
}

static inline void tally_minor(Tally *tally, Color us, PieceType type, Square square)
{
    Color them = opponent_of(us);
    int rank = relative_rank(us, rank_of(square));
    bool can_be_chased =
        (tally->pawns[them] & neighbouring_files(square) & ranks_ahead(us, square)) != 0;
    bool is_outpost = (rank >= RANK_4) & (rank <= RANK_6) & !can_be_chased &
                      bitboard_has(tally->attacks_by[us][PAWN], square);

    tally_add(tally, us, &WEIGHTS.outpost[type == BISHOP], is_outpost);
    tally_add(tally, us, &WEIGHTS.minor_behind_pawn,
              (bitboard_forward(square_bit(square), us) & tally->position->by_type[PAWN]) != 0);
}

static inline void tally_bishop(Tally *tally, Color us, Square square)
{
    const Bitboard centre =
        (file_bits(FILE_D) | file_bits(FILE_E)) & (rank_bits(RANK_4) | rank_bits(RANK_5));
    Bitboard its_color = bitboard_has(LIGHT_SQUARES, square) ? LIGHT_SQUARES : ~LIGHT_SQUARES;

    tally_add(tally, us, &WEIGHTS.pawn_on_bishops_color[0],
              bitboard_count(tally->pawns[us] & its_color));
    tally_add(tally, us, &WEIGHTS.pawn_on_bishops_color[1],
              bitboard_count(blocked_pawns(tally, us) & its_color));
    tally_add(
        tally, us, &WEIGHTS.bishop_on_long_diagonal,
        bitboard_has_several(bishop_attacks(square, tally->position->by_type[PAWN]) & centre));
}

static inline void tally_rook(Tally *tally, Color us, Square square)
{
    Bitboard file = file_bits(file_of(square));
    tally_add(tally, us, &WEIGHTS.rook_on_half_open_file, (file & tally->pawns[us]) == 0);
    tally_add(tally, us, &WEIGHTS.rook_on_open_file, (file & tally->position->by_type[PAWN]) == 0);
}

/* Also notes what the pieces attack. */
static inline void tally_pieces(Tally *tally, Color us, PieceType type)
{
    const Position *position = tally->position;
    Color them = opponent_of(us);
    Bitboard pieces = position_pieces(position, us, type);
    Bitboard safe =
        ~(tally->attacks_by[them][PAWN] | blocked_pawns(tally, us) | square_bit(tally->king[us]));
    Bitboard zone = king_zone(tally->king[them]);
    /* Pieces lined up on one ray add to each other's force. */
    Bitboard in_the_way = tally->occupied & ~pieces & ~position_pieces(position, us, QUEEN);

    tally_add(tally, us, &WEIGHTS.material[type], bitboard_count(pieces));
    tally_add(tally, us, &WEIGHTS.value_with_each_pawn[type],
              bitboard_count(pieces) * (bitboard_count(tally->pawns[us]) - 5));
    while (pieces != 0) {
        Square square = bitboard_take(&pieces);
        Bitboard attacks = piece_attacks(type, square, in_the_way);
        note_attacks(tally, us, type, attacks);
        tally->king_attackers[us] += (attacks & zone) != 0;
        tally->king_attacks[us] += bitboard_count(attacks & zone);

        tally_add(tally, us, &WEIGHTS.placement[type][placement_square(tally, us, square)], 1);
        tally_add(tally, us, &WEIGHTS.mobility[type][bitboard_count(attacks & safe)], 1);
        tally_add(tally, us, &WEIGHTS.distance_from_own_king[type],
                  square_distance(square, tally->king[us]) - 3);
        if (type == KNIGHT || type == BISHOP) {
            tally_minor(tally, us, type, square);
        }
        if (type == BISHOP) {
            tally_bishop(tally, us, square);
        } else if (type == ROOK) {
            tally_rook(tally, us, square);
        }
    }
}

/* Needs the attacks of both sides. */
static inline void tally_threats(Tally *tally, Color us)
{
    const Position *position = tally->position;
    Color them = opponent_of(us);
    bool is_to_move = position->turn == us;
    Bitboard enemies = position->by_color[them] & ~position->by_type[KING];
    Bitboard well_guarded =
        tally->attacks_by[them][PAWN] | (tally->double_attacks[them] & ~tally->double_attacks[us]);
    Bitboard targets = enemies & ~(tally->pawns[them] & well_guarded);

    for (PieceType attacker = PAWN; attacker <= ROOK; attacker++) {
        for (Bitboard victims = targets & tally->attacks_by[us][attacker]; victims != 0;) {
            tally_add(tally, us,
                      &WEIGHTS.threat[attacker][is_to_move]
                                     [position_type_at(position, bitboard_take(&victims))],
                      1);
        }
    }

    Bitboard undefended = enemies & ~tally->attacks[them];
    Bitboard safe_pushes = bitboard_forward(tally->pawns[us], us) & ~tally->occupied &
                           ~tally->attacks_by[them][PAWN] &
                           (tally->attacks[us] | ~tally->attacks[them]);
    tally_add(tally, us, &WEIGHTS.hanging_piece[is_to_move],
              bitboard_count(undefended & tally->attacks[us]));
    tally_add(tally, us, &WEIGHTS.threat_by_king, (undefended & tally->attacks_by[us][KING]) != 0);
    tally_add(tally, us, &WEIGHTS.threat_by_pawn_push,
              bitboard_count(pawns_attacks(us, safe_pushes) & enemies & ~tally->pawns[them]));
    tally_add(tally, us, &WEIGHTS.restricted_square,
              bitboard_count(tally->attacks[them] & tally->attacks[us] & ~well_guarded));
}

#endif
