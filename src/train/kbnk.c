/* Solving bishop and knight against king backwards from mate. The pieces are White's here, and the
 * bishop is on the dark squares. */
#include "train/kbnk.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { PLACEMENT_COUNT = SQUARE_COUNT / 2 * SQUARE_COUNT * SQUARE_COUNT };

/* Where White's men stand. */
typedef struct {
    Square bishop;
    Square knight;
    Square king;
} Placement;

typedef struct {
    /* By the side to move, the placement and Black's king. */
    uint8_t plies[COLOR_COUNT][PLACEMENT_COUNT][SQUARE_COUNT];
} Table;

typedef struct {
    Table *table;
    /* The squares of Black's king that are known to lose so far. */
    Bitboard lost[COLOR_COUNT][PLACEMENT_COUNT];
} Solver;

/* Of each pair of squares, just one is dark. */
static int index_of(Square bishop, Square knight, Square king)
{
    return (bishop / 2 * SQUARE_COUNT + knight) * SQUARE_COUNT + king;
}

static Bitboard squares_of(Placement men)
{
    return square_bit(men.bishop) | square_bit(men.knight) | square_bit(men.king);
}

static Bitboard checks_of(Placement men)
{
    return bishop_attacks(men.bishop, squares_of(men)) | open_attacks(KNIGHT, men.knight);
}

static Bitboard lost_with_white_to_move(const Solver *solver, Placement men)
{
    const Bitboard *after = solver->lost[BLACK];
    Bitboard own = squares_of(men);
    Bitboard lost = 0;
    for (Bitboard targets = bishop_attacks(men.bishop, own) & ~own; targets != 0;) {
        lost |= after[index_of(bitboard_take(&targets), men.knight, men.king)];
    }
    for (Bitboard targets = open_attacks(KNIGHT, men.knight) & ~own; targets != 0;) {
        lost |= after[index_of(men.bishop, bitboard_take(&targets), men.king)];
    }
    for (Bitboard targets = open_attacks(KING, men.king) & ~own; targets != 0;) {
        lost |= after[index_of(men.bishop, men.knight, bitboard_take(&targets))];
    }
    return lost & ~checks_of(men);
}

/* Taking a piece counts as an escape, since its square is never marked as lost. */
static Bitboard lost_with_black_to_move(const Solver *solver, Placement men)
{
    Bitboard checks = checks_of(men);
    Bitboard safe = ~checks & ~king_zone(men.king);
    Bitboard escapes = safe & ~solver->lost[WHITE][index_of(men.bishop, men.knight, men.king)];
    return (checks | king_steps(safe)) & ~king_steps(escapes);
}

/* Returns whether anything new was found. */
static bool solve_placement(Solver *solver, Placement men, int plies)
{
    Color turn = plies % 2 == 1 ? WHITE : BLACK;
    int index = index_of(men.bishop, men.knight, men.king);
    Bitboard open = ~king_zone(men.king) & ~squares_of(men) & ~solver->lost[turn][index];
    Bitboard found = open & (turn == WHITE ? lost_with_white_to_move(solver, men)
                                           : lost_with_black_to_move(solver, men));
    solver->lost[turn][index] |= found;
    for (Bitboard rest = found; rest != 0;) {
        solver->table->plies[turn][index][bitboard_take(&rest)] = (uint8_t)plies;
    }
    return found != 0;
}

static bool solve_ply(Solver *solver, int plies)
{
    bool has_found = false;
    for (Bitboard bishops = ~LIGHT_SQUARES; bishops != 0;) {
        Square bishop = bitboard_take(&bishops);
        for (Bitboard knights = ~square_bit(bishop); knights != 0;) {
            Square knight = bitboard_take(&knights);
            for (Bitboard kings = ~square_bit(bishop) & ~square_bit(knight); kings != 0;) {
                Placement men = {bishop, knight, bitboard_take(&kings)};
                has_found |= solve_placement(solver, men, plies);
            }
        }
    }
    return has_found;
}

static Table *solve(void)
{
    Table *table = memory_new(1, sizeof *table);
    memset(table, NEVER_WON, sizeof *table);
    Solver *solver = memory_new(1, sizeof *solver);
    solver->table = table;
    int plies = 0;
    while (solve_ply(solver, plies)) {
        plies++;
    }
    free(solver);
    return table;
}

bool kbnk_applies(const Position *position)
{
    Bitboard bishops = position->by_type[BISHOP];
    Bitboard knights = position->by_type[KNIGHT];
    return bishops != 0 && knights != 0 && bitboard_count(position_occupied(position)) == 4 &&
           bitboard_count(position->by_color[WHITE]) != 2;
}

/* The square of the one man in `set`. A mirror puts a light-squared bishop on the dark squares. */
static Square table_square(const Position *position, Bitboard set)
{
    Square square = bitboard_first(set);
    bool is_mirrored = (position->by_type[BISHOP] & LIGHT_SQUARES) != 0;
    return is_mirrored ? square_at(FILE_H - file_of(square), rank_of(square)) : square;
}

int kbnk_plies(const Position *position)
{
    static const Table *table = NULL;
    if (table == NULL) {
        table = solve();
    }
    Color strong = position_pieces(position, WHITE, BISHOP) != 0 ? WHITE : BLACK;
    int index = index_of(table_square(position, position->by_type[BISHOP]),
                         table_square(position, position->by_type[KNIGHT]),
                         table_square(position, position_pieces(position, strong, KING)));
    Square defender = table_square(position, position->by_color[opponent_of(strong)]);
    return table->plies[position->turn == strong ? WHITE : BLACK][index][defender];
}
