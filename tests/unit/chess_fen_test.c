/* FEN both ways, impossible positions, and the Chess960 starts. */
#include "support/play.h"

/* Two strings: what is given, and what is expected. */
typedef const char *const Pair[2];

static void assert_fen(Position position, const char *expected)
{
    FenText fen = fen_format(&position);
    assert_string_equal(fen.text, expected);
}

static void assert_refusals(const Pair *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Position position;
        Error error;
        assert_that(!fen_parse(slice_of(cases[i][0]), false, &position, &error), "took %s",
                    cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_fen_is_written_as_it_was_read)
{
    static const char *const FENS[] = {
        START_FEN,
        "r3k2r/8/8/8/8/8/8/R3K2R b Kq - 37 112",
        "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3",
        "rn2k1r1/ppp1pp1p/3p2p1/5bn1/P7/2N2B2/1PPPPP2/2BNK1RR w Gkq - 4 11",
    };
    for (size_t i = 0; i < COUNT_OF(FENS); i++) {
        assert_fen(position_of(FENS[i]), FENS[i]);
    }
}

TEST(missing_fields_get_their_defaults)
{
    assert_fen(position_of("4k3/8/8/8/8/8/8/4K3"), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    assert_fen(position_of(" 4k3/8/8/8/8/8/8/4K3/  B - - 0 0 "), "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
}

TEST(shredder_rights_are_read_and_written_as_x_fen)
{
    Position shuffled = position_of("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1");
    assert_true(shuffled.chess960);
    assert_fen(shuffled, "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1");

    Position ordinary = position_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1");
    assert_true(position_is_initial(&ordinary));
}

TEST(the_en_passant_square_is_kept_only_if_the_capture_is_legal)
{
    assert_fen(position_after("e4"), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    assert_fen(position_of("8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1"),
               "8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1");
}

TEST(moves_update_the_rights_and_the_counters)
{
    Position position = position_of("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 5 9");
    play_moves(&position, "Rb1 O-O");
    assert_fen(position, "r4rk1/8/8/8/8/8/8/1R2K2R w K - 7 10");

    position = position_of("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 5 9");
    play_moves(&position, "Rxa8+");
    assert_fen(position, "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 9");
}

TEST(a_malformed_field_is_refused_with_its_reason)
{
    static const Pair CASES[] = {
        {"", "needs 8 ranks"},
        {"4k3/8/8/8/8/8/4K3 w", "needs 8 ranks, and has 7"},
        {"4k3/8/8/8/8/8/8/4K4 w", "rank 1 has 9 squares"},
        {"4k3/8/8/8/8/8/7/4K3 w", "rank 2 has 7 squares"},
        {"4kpppppppppp/8/8/8/8/8/8/4K3 w", "rank 8 has 15 squares"},
        {"4k3/8/8/3é4/8/8/8/4K3 w", "'é' on rank 5 is not a piece"},
        {"4k3/8/8/8/8/8/8/4K3 x", "the side to move is 'x'"},
        {"4k3/8/8/8/8/8/8/4K3 w Z", "'Z' are not castling rights"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "'e9' is not an en-passant square"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "the halfmove clock is '-1'"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "the move number is"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "'more' follows the last field"},
    };
    assert_refusals(CASES, COUNT_OF(CASES));
}

TEST(an_impossible_position_is_refused_with_its_reason)
{
    static const Pair CASES[] = {
        {"8/8/8/8/8/8/8/4K3 w", "Black has no king"},
        {"4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings"},
        {"P3k3/8/8/8/8/8/8/4K3 w", "a pawn cannot stand on a8"},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "White has 9 pawns"},
        {"4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w", "White has 17 pieces"},
        {"8/8/8/8/8/8/4k3/4K3 w", "the kings stand next to each other"},
        {"4k3/4R3/8/8/8/8/8/4K3 w", "Black is in check, but it is White's move"},
        {"4k3/4r3/8/8/7b/3n4/8/4K3 w", "more than two pieces"},
        {"4k3/8/8/8/8/3n1n2/8/4K3 w", "no move could give the double check from d3 and f3"},
        {"4k3/8/8/8/8/8/8/r3K2r w", "no move could give the double check from a1 and h1"},
        {"4k3/8/8/8/8/8/8/4K3 w K", "castling with a rook on h1"},
        {"4k3/8/8/8/8/8/8/3K3R w K", "castling with a rook on h1"},
        {"4k3/8/8/8/8/8/8/4K3 w - e6", "no pawn can just have passed"},
        {"4k3/8/8/8/4P3/8/8/4K3 w - e3", "no pawn can just have passed"},
        {"4k3/4n3/8/4p3/8/8/8/4K3 w - e6", "no pawn can just have passed"},
    };
    assert_refusals(CASES, COUNT_OF(CASES));
}

TEST(a_fen_is_told_from_a_path_or_a_move)
{
    assert_true(fen_looks_like(slice_of("4k3/8/8/8/8/8/4K3 w")));
    assert_false(fen_looks_like(slice_of("/a/b/c/d/e/f/g")));
    assert_false(fen_looks_like(slice_of("1/2-1/2")));
}

TEST(chess960_starts_follow_the_standard_numbering)
{
    assert_fen(position_chess960(0), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    assert_fen(position_chess960(CHESS960_ORDINARY), START_FEN);
    assert_fen(position_chess960(959), "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1");
}

TEST(all_chess960_starts_differ_and_are_recognised_from_their_fen)
{
    static Position starts[CHESS960_COUNT];
    for (int number = 0; number < CHESS960_COUNT; number++) {
        starts[number] = position_chess960(number);
        Position parsed = position_of(fen_format(&starts[number]).text);
        assert_that(position_repeats(&parsed, &starts[number]), "number %d", number);
        assert_int_equal(bitboard_count(parsed.by_type[BISHOP] & LIGHT_SQUARES), 2);
        for (int other = 0; other < number; other++) {
            assert_false(position_repeats(&starts[other], &starts[number]));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fen_is_written_as_it_was_read),
        cmocka_unit_test(missing_fields_get_their_defaults),
        cmocka_unit_test(shredder_rights_are_read_and_written_as_x_fen),
        cmocka_unit_test(the_en_passant_square_is_kept_only_if_the_capture_is_legal),
        cmocka_unit_test(moves_update_the_rights_and_the_counters),
        cmocka_unit_test(a_malformed_field_is_refused_with_its_reason),
        cmocka_unit_test(an_impossible_position_is_refused_with_its_reason),
        cmocka_unit_test(a_fen_is_told_from_a_path_or_a_move),
        cmocka_unit_test(chess960_starts_follow_the_standard_numbering),
        cmocka_unit_test(all_chess960_starts_differ_and_are_recognised_from_their_fen),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
