/* Move generation against published perft counts, for src/ and both reference generators. */
#include <stdlib.h>

#include "base/cpu.h"
#include "chess/movegen.h"
#include "support/play.h"
#include "support/reference.h"

typedef struct {
    const char *fen;
    int depth;
    uint64_t nodes;
} Count;

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
#define ROOK_ENDING "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"
#define PROMOTIONS "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -"
#define TRAPPED_ROOK "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -"
#define SHUFFLED_1 "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -"
#define SHUFFLED_2 "2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe -"
#define SHUFFLED_3 "b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE -"

/* Small enough for the slow generators. */
static const Count SHALLOW[] = {
    {START_FEN, 0, 1},
    {START_FEN, 4, 197281},
    {KIWIPETE, 3, 97862},
    {ROOK_ENDING, 4, 43238},
    {PROMOTIONS, 3, 9467},
    {TRAPPED_ROOK, 3, 62379},
    {SHUFFLED_1, 3, 12189},
    {SHUFFLED_2, 3, 18002},
    {SHUFFLED_3, 3, 10471},
    {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218},
    {"4k3/8/8/8/8/8/8/rRK5 w B -", 1, 5},    /* castling would unblock the enemy rook */
    {"8/8/8/8/k2pP2R/8/8/4K3 b - e3", 1, 6}, /* en passant would bare the king */
};

static void assert_counts(const Count *counts, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        Position position = position_of(counts[i].fen);
        uint64_t nodes = movegen_perft(&position, counts[i].depth);
        assert_that(nodes == counts[i].nodes, "%s: %ju", counts[i].fen, (uintmax_t)nodes);
    }
}

static void assert_reference_counts(const ReferenceGenerator *generator)
{
    for (size_t i = 0; i < COUNT_OF(SHALLOW); i++) {
        void *board = generator->load(SHALLOW[i].fen);
        uint64_t nodes = generator->perft(board, SHALLOW[i].depth);
        free(board);
        assert_that(nodes == SHALLOW[i].nodes, "%s: %ju", SHALLOW[i].fen, (uintmax_t)nodes);
    }
}

TEST(the_well_known_positions_match)
{
    static const Count COUNTS[] = {
        {START_FEN, 5, 4865609},   {KIWIPETE, 4, 4085603},     {ROOK_ENDING, 6, 11030083},
        {PROMOTIONS, 5, 15833292}, {TRAPPED_ROOK, 4, 2103487},
    };
    assert_counts(COUNTS, COUNT_OF(COUNTS));
    assert_counts(SHALLOW, COUNT_OF(SHALLOW));
}

TEST(the_corners_of_en_passant_castling_and_promotion_match)
{
    static const Count COUNTS[] = {
        {"3k4/3p4/8/K1P4r/8/8/8/8 b - -", 6, 1134888},
        {"8/8/4k3/8/2p5/8/B2P2K1/8 w - -", 6, 1015133},
        {"8/8/1k6/2b5/2pP4/8/5K2/8 b - d3", 6, 1440467},
        {"5k2/8/8/8/8/8/8/4K2R w K -", 6, 661072},
        {"r3k2r/1b4bq/8/8/8/8/7B/R3K2R w KQkq -", 4, 1274206},
        {"r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq -", 4, 1720476},
        {"2K2r2/4P3/8/8/8/8/8/3k4 w - -", 6, 3821001},
        {"K1k5/8/P7/8/8/8/8/8 w - -", 6, 2217},
    };
    assert_counts(COUNTS, COUNT_OF(COUNTS));
}

TEST(chess960_positions_match)
{
    static const Count COUNTS[] = {
        {SHUFFLED_1, 5, 8146062}, {SHUFFLED_2, 5, 16253601}, {SHUFFLED_3, 5, 6417013}};
    assert_counts(COUNTS, COUNT_OF(COUNTS));
}

TEST(a_processor_without_bit_instructions_counts_the_same)
{
    bool has_instructions = cpu_has_bit_instructions;
    cpu_has_bit_instructions = false;
    assert_counts(SHALLOW, COUNT_OF(SHALLOW));
    cpu_has_bit_instructions = has_instructions;
}

TEST(an_impossible_double_check_can_still_be_counted)
{
    Setup setup;
    Position position;
    Error error;
    assert_true(fen_parse_setup(slice_of("B6b/8/8/8/2K5/5k2/8/b6B b"), false, &setup, &error));
    assert_false(setup_to_position(&setup, &position, &error));
    assert_true(setup_to_playable(&setup, &position, &error));
    assert_int_equal(movegen_perft(&position, 4), 31151);
}

TEST(the_matrix_generator_matches)
{
    assert_reference_counts(&MATRIX_GENERATOR);
}

TEST(the_mailbox_generator_matches)
{
    assert_reference_counts(&MAILBOX_GENERATOR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_well_known_positions_match),
        cmocka_unit_test(the_corners_of_en_passant_castling_and_promotion_match),
        cmocka_unit_test(chess960_positions_match),
        cmocka_unit_test(a_processor_without_bit_instructions_counts_the_same),
        cmocka_unit_test(an_impossible_double_check_can_still_be_counted),
        cmocka_unit_test(the_matrix_generator_matches),
        cmocka_unit_test(the_mailbox_generator_matches),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
