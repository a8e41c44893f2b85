/* Solving king and pawn against king backwards from promotion. The pawn is White's here. */
#include "train/kpk.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* By the side to move, the pawn, White's king and Black's king. */
static uint8_t plies_to_win[COLOR_COUNT][SQUARE_COUNT][SQUARE_COUNT][SQUARE_COUNT];

/* The squares of Black's king that are known to lose so far, indexed likewise. */
typedef struct {
    Bitboard lost[COLOR_COUNT][SQUARE_COUNT][SQUARE_COUNT];
} Solver;

/* Where Black, to move, can neither take the new piece nor is stalemated by it. */
static Bitboard lost_to_promotion(PieceType type, Square piece, Square king)
{
    Bitboard checks = piece_attacks(type, piece, square_bit(king));
    Bitboard safe = ~checks & ~king_zone(king);
    Bitboard captures = bitboard_has(safe, piece) ? open_attacks(KING, piece) : 0;
    return (checks | king_steps(safe)) & ~captures & ~square_bit(piece);
}

static Bitboard lost_to_pawn_moves(const Solver *solver, Square pawn, Square king)
{
    Square step = pawn + pawn_step(WHITE);
    if (step == king) {
        return 0;
    }
    if (rank_of(step) == RANK_8) {
        return lost_to_promotion(QUEEN, step, king) | lost_to_promotion(ROOK, step, king);
    }
    Bitboard lost = solver->lost[BLACK][step][king];
    Square leap = step + pawn_step(WHITE);
    if (rank_of(pawn) == RANK_2 && leap != king) {
        lost |= solver->lost[BLACK][leap][king] & ~square_bit(step);
    }
    return lost;
}

static Bitboard lost_with_white_to_move(const Solver *solver, Square pawn, Square king)
{
    Bitboard lost = lost_to_pawn_moves(solver, pawn, king);
    for (Bitboard steps = open_attacks(KING, king) & ~square_bit(pawn); steps != 0;) {
        lost |= solver->lost[BLACK][pawn][bitboard_take(&steps)];
    }
    return lost;
}

/* Taking the pawn counts as an escape, since its square is never marked as lost. */
static Bitboard lost_with_black_to_move(const Solver *solver, Square pawn, Square king)
{
    Bitboard safe = ~king_zone(king) & ~pawn_attacks(WHITE, pawn);
    Bitboard escapes = safe & ~solver->lost[WHITE][pawn][king];
    return king_steps(safe) & ~king_steps(escapes);
}

/* Returns whether anything new was found. */
static bool solve_squares(Solver *solver, Color turn, Square pawn, Square king, int plies)
{
    Bitboard lost = turn == WHITE ? lost_with_white_to_move(solver, pawn, king)
                                  : lost_with_black_to_move(solver, pawn, king);
    Bitboard found = lost & ~king_zone(king) & ~square_bit(pawn) & ~solver->lost[turn][pawn][king];
    solver->lost[turn][pawn][king] |= found;
    for (Bitboard rest = found; rest != 0;) {
        plies_to_win[turn][pawn][king][bitboard_take(&rest)] = (uint8_t)plies;
    }
    return found != 0;
}

static bool solve_ply(Solver *solver, int plies)
{
    Color turn = plies % 2 == 1 ? WHITE : BLACK;
    bool has_found = false;
    for (Square pawn = square_at(FILE_A, RANK_2); rank_of(pawn) < RANK_8; pawn++) {
        for (Square king = 0; king < SQUARE_COUNT; king++) {
            has_found |= king != pawn && solve_squares(solver, turn, pawn, king, plies);
        }
    }
    return has_found;
}

static void solve(void)
{
    memset(plies_to_win, NEVER_WON, sizeof plies_to_win);
    Solver *solver = memory_new(1, sizeof *solver);
    int plies = 1;
    while (solve_ply(solver, plies)) {
        plies++;
    }
    free(solver);
}

bool kpk_applies(const Position *position)
{
    return position->by_type[PAWN] != 0 && bitboard_count(position_occupied(position)) == 3;
}

static Square relative_square(Color color, Square square)
{
    return square_at(file_of(square), relative_rank(color, rank_of(square)));
}

int kpk_plies(const Position *position)
{
    static bool is_solved = false;
    if (!is_solved) {
        solve();
        is_solved = true;
    }
    Color strong = position_pieces(position, WHITE, PAWN) != 0 ? WHITE : BLACK;
    Square pawn = relative_square(strong, bitboard_first(position->by_type[PAWN]));
    Square king = relative_square(strong, position_king(position, strong));
    Square defender = relative_square(strong, position_king(position, opponent_of(strong)));
    return plies_to_win[position->turn == strong ? WHITE : BLACK][pawn][king][defender];
}
