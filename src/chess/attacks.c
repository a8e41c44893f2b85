/* Fills the attack tables by walking the board. */
#include "chess/attacks.h"

#include "base/memory.h"

AttackTables attack_tables;

typedef struct {
    int files;
    int ranks;
} Step;

static const Step ALONG_RANK = {1, 0};
static const Step ALONG_FILE = {0, 1};
static const Step ALONG_DIAGONAL = {1, 1};
static const Step ALONG_ANTIDIAGONAL = {1, -1};

/* The squares reached by repeating `step`, up to and including the first occupied one. */
static Bitboard ray(Square from, Step step, Bitboard occupied)
{
    Bitboard reached = 0;
    int file = file_of(from) + step.files;
    int rank = rank_of(from) + step.ranks;
    while (is_on_board(file, rank) && (reached & occupied) == 0) {
        reached |= square_bit(square_at(file, rank));
        file += step.files;
        rank += step.ranks;
    }
    return reached;
}

static Bitboard both_ways(Square from, Step step, Bitboard occupied)
{
    return ray(from, step, occupied) | ray(from, (Step){-step.files, -step.ranks}, occupied);
}

static void init_square(Square square)
{
    static const Step KNIGHT_STEPS[] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}};
    const Step line_steps[] = {ALONG_RANK, ALONG_FILE, ALONG_DIAGONAL, ALONG_ANTIDIAGONAL};
    AttackTables *tables = &attack_tables;

    for (size_t i = 0; i < COUNT_OF(line_steps); i++) {
        tables->open_board[KNIGHT][square] |= both_ways(square, KNIGHT_STEPS[i], ALL_SQUARES);
        tables->open_board[KING][square] |= both_ways(square, line_steps[i], ALL_SQUARES);

        Bitboard line = both_ways(square, line_steps[i], 0);
        tables->open_board[QUEEN][square] |= line;
        for (Bitboard others = line; others != 0;) {
            Square other = bitboard_take(&others);
            tables->line[square][other] = line | square_bit(square);
            tables->between[square][other] = both_ways(square, line_steps[i], square_bit(other)) &
                                             both_ways(other, line_steps[i], square_bit(square));
        }
    }

    tables->diagonal[square] = both_ways(square, ALONG_DIAGONAL, 0);
    tables->antidiagonal[square] = both_ways(square, ALONG_ANTIDIAGONAL, 0);
    tables->open_board[BISHOP][square] = tables->diagonal[square] | tables->antidiagonal[square];
    tables->open_board[ROOK][square] = open_attacks(QUEEN, square) & ~open_attacks(BISHOP, square);
    tables->pawn[WHITE][square] = pawns_attacks(WHITE, square_bit(square));
    tables->pawn[BLACK][square] = pawns_attacks(BLACK, square_bit(square));
}

/* `inner` has a bit for each of the six inner squares of a line. */
static void init_pattern(Bitboard inner)
{
    Bitboard on_first_rank = inner << 1;
    Bitboard on_a_file = 0;
    for (Bitboard rest = on_first_rank; rest != 0;) {
        on_a_file |= square_bit(square_at(FILE_A, bitboard_take(&rest)));
    }

    for (int place = 0; place < BOARD_SIZE; place++) {
        attack_tables.across_files[place][pattern_across_files(on_first_rank)] =
            both_ways(square_at(place, RANK_1), ALONG_RANK, on_first_rank) * file_bits(FILE_A);
        attack_tables.along_a_file[place][pattern_along_a_file(on_a_file)] =
            both_ways(square_at(FILE_A, place), ALONG_FILE, on_a_file);
    }
}

void attacks_init(void)
{
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        init_square(square);
    }
    for (Bitboard inner = 0; inner < LINE_PATTERNS; inner++) {
        init_pattern(inner);
    }
}
