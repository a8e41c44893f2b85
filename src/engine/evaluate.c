/* Adding the terms up, and what is known of endings. */
#include "engine/evaluate.h"

#include <stdlib.h>

#include "base/cpu.h"
#include "chess/outcome.h"
#include "engine/terms_king.h"
#include "engine/terms_pawns.h"
#include "engine/terms_pieces.h"

enum { KNOWN_WIN = 2000 };

static inline void tally_all_pieces(Tally *tally, Color us)
{
    tally_pieces(tally, us, KNIGHT);
    tally_pieces(tally, us, BISHOP);
    tally_pieces(tally, us, ROOK);
    tally_pieces(tally, us, QUEEN);
    tally_add(tally, us, &WEIGHTS.bishop_pair,
              bitboard_has_several(position_pieces(tally->position, us, BISHOP)));
}

static inline void tally_the_rest(Tally *tally, Color us)
{
    tally_pawns(tally, us);
    tally_shelter(tally, us);
    tally_king_attack(tally, us);
    tally_threats(tally, us);
}

static inline void tally_position(Tally *tally)
{
    const Position *position = tally->position;
    tally->occupied = position_occupied(position);
    for (Color color = WHITE; color <= BLACK; color++) {
        tally->king[color] = position_king(position, color);
        tally->pawns[color] = position_pieces(position, color, PAWN);
        note_attacks(tally, color, KING, open_attacks(KING, tally->king[color]));
        note_attacks(tally, color, PAWN,
                     bitboard_forward(bitboard_west(tally->pawns[color]), color));
        note_attacks(tally, color, PAWN,
                     bitboard_forward(bitboard_east(tally->pawns[color]), color));
    }

    tally_add(tally, position->turn, &WEIGHTS.tempo, 1);
    tally_all_pieces(tally, WHITE);
    tally_all_pieces(tally, BLACK);
    tally_the_rest(tally, WHITE);
    tally_the_rest(tally, BLACK);
}

static inline int phase_of(const Position *position)
{
    const Bitboard *by_type = position->by_type;
    return smaller(bitboard_count(by_type[KNIGHT] | by_type[BISHOP]) +
                       2 * bitboard_count(by_type[ROOK]) + 4 * bitboard_count(by_type[QUEEN]),
                   FULL_PHASE);
}

/* In pawns, and leaving them out. */
static inline int piece_material(const Position *position, Color color)
{
    return 3 * bitboard_count(position_pieces(position, color, KNIGHT) |
                              position_pieces(position, color, BISHOP)) +
           5 * bitboard_count(position_pieces(position, color, ROOK)) +
           9 * bitboard_count(position_pieces(position, color, QUEEN));
}

static inline bool has_opposite_bishops(const Position *position)
{
    Bitboard bishops = position->by_type[BISHOP];
    return bitboard_count(bishops) == 2 && bitboard_count(bishops & LIGHT_SQUARES) == 1 &&
           bitboard_count(bishops & position->by_color[WHITE]) == 1;
}

/* Rook's pawns cannot be forced past a king in their corner, without a bishop that covers it. */
static inline bool is_fortress(const Position *position, Color strong)
{
    Bitboard pawns = position_pieces(position, strong, PAWN);
    int file = file_of(bitboard_first(pawns));
    Square corner = square_at(file, relative_rank(strong, RANK_8));
    Bitboard other_color = bitboard_has(LIGHT_SQUARES, corner) ? ~LIGHT_SQUARES : LIGHT_SQUARES;
    Bitboard helpers = position->by_color[strong] & ~pawns & ~position->by_type[KING] &
                       ~(position->by_type[BISHOP] & other_color);
    return helpers == 0 && (file == FILE_A || file == FILE_H) && (pawns & ~file_bits(file)) == 0 &&
           square_distance(position_king(position, opponent_of(strong)), corner) <= 1;
}

/* How much of an endgame advantage `strong` can expect to turn into a win. */
static inline int scale_for(const Position *position, Color strong)
{
    int pawns = bitboard_count(position_pieces(position, strong, PAWN));
    int ours = piece_material(position, strong);
    int theirs = piece_material(position, opponent_of(strong));

    if (pawns == 0) {
        bool only_knights = ours == 3 * bitboard_count(position_pieces(position, strong, KNIGHT));
        if (ours <= 3 || (ours == 6 && only_knights)) {
            return 0;
        }
        return ours - theirs <= 3 ? FULL_SCALE / 8 : FULL_SCALE;
    }
    if (is_fortress(position, strong)) {
        return 0;
    }
    if (has_opposite_bishops(position)) {
        return ours == 3 && theirs == 3 ? 24 + 10 * pawns : 72 + 6 * pawns;
    }
    return ours - theirs > 3 ? FULL_SCALE : smaller(68 + 12 * pawns, FULL_SCALE);
}

static inline bool is_mating_a_bare_king(const Position *position, Color strong)
{
    Bitboard bishops = position_pieces(position, strong, BISHOP);
    bool has_major =
        ((position->by_type[ROOK] | position->by_type[QUEEN]) & position->by_color[strong]) != 0;
    bool has_mating_minors =
        bishops != 0 && (position->by_type[KNIGHT] != 0 ||
                         ((bishops & LIGHT_SQUARES) != 0 && (bishops & ~LIGHT_SQUARES) != 0));
    return !bitboard_has_several(position->by_color[opponent_of(strong)]) &&
           (has_major || has_mating_minors);
}

/* Drives the king to a corner, of the bishop's colour if need be, and brings the other king up. */
static int mating_score(const Position *position, Color strong)
{
    Square king = position_king(position, opponent_of(strong));
    int file = file_of(king);
    int rank = rank_of(king);
    int cornering = abs(2 * file - 7) + abs(2 * rank - 7);
    if (piece_material(position, strong) == 6 && position->by_type[KNIGHT] != 0) {
        bool is_light = (position->by_type[BISHOP] & LIGHT_SQUARES) != 0;
        cornering = 6 * abs(is_light ? file - rank : 7 - file - rank);
    }

    int score = KNOWN_WIN + 100 * abs(outcome_material_balance(position)) + 10 * cornering -
                20 * square_distance(position_king(position, strong), king);
    return position->turn == strong ? score : -score;
}

static inline int evaluate_anywhere(const Position *position)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        if (is_mating_a_bare_king(position, color)) {
            return mating_score(position, color);
        }
    }

    Tally tally = {.position = position};
    tally_position(&tally);
    int phase = phase_of(position);
    int endgame =
        tally.endgame * scale_for(position, tally.endgame > 0 ? WHITE : BLACK) / FULL_SCALE;
    int score = (tally.middlegame * phase + endgame * (FULL_PHASE - phase)) / FULL_PHASE;
    return position->turn == WHITE ? score : -score;
}

WITH_BIT_INSTRUCTIONS static int evaluate_quickly(const Position *position)
{
    return evaluate_anywhere(position);
}

int evaluate(const Position *position)
{
    return cpu_has_bit_instructions ? evaluate_quickly(position) : evaluate_anywhere(position);
}

bool evaluate_trace(const Position *position, Trace *trace)
{
    *trace = (Trace){.phase = phase_of(position),
                     .scale = {scale_for(position, WHITE), scale_for(position, BLACK)}};
    Tally tally = {.position = position, .counts = trace->counts};
    tally_position(&tally);
    return !is_mating_a_bare_king(position, WHITE) && !is_mating_a_bare_king(position, BLACK);
}
