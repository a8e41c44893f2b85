/* Writing moves, in SAN and for UCI, and reading those back. */
#include "chess/san.h"

#include "support/play.h"

static void assert_san(const char *fen, const char *uci, const char *expected)
{
    Position position = position_of(fen);
    Move move = move_of(&position, uci);
    MoveText san = san_format(&position, move, LANGUAGE_ENGLISH);
    assert_string_equal(san.text, expected);
    assert_int_equal(san.length, strlen(expected));
    assert_int_equal(move_of(&position, expected), move);
}

TEST(pawn_moves_name_their_file_only_to_capture)
{
    const char *fen = "3r3k/4P3/8/3pP3/8/8/P7/K7 w - d6";
    assert_san(fen, "a2a4", "a4");
    assert_san(fen, "e5d6", "exd6");
    assert_san(fen, "e7e8n", "e8=N");
    assert_san(fen, "e7d8q", "exd8=Q+");
}

TEST(an_origin_is_named_by_file_else_rank_else_both)
{
    const char *fen = "1k6/8/8/8/4Q2Q/8/8/K6Q w";
    assert_san(fen, "e4e1", "Qee1");
    assert_san(fen, "h1e1", "Q1e1");
    assert_san(fen, "h4e1", "Qh4e1");
    assert_san(fen, "h4f6", "Qf6");
}

TEST(a_pinned_rival_does_not_count)
{
    assert_san("4k3/8/8/8/8/2N5/8/4K1N1 w", "g1e2", "Nge2");
    assert_san("4k3/8/8/8/1b6/2N5/8/4K1N1 w", "g1e2", "Ne2");
}

TEST(check_and_mate_are_marked_and_stalemate_is_not)
{
    assert_san("6k1/5pp1/8/8/8/8/8/R3K3 w", "a1a8", "Ra8+");
    assert_san("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", "Ra8#");
    assert_san("7k/8/8/6Q1/8/8/8/K7 w", "g5g6", "Qg6");
}

TEST(castling_is_written_with_letters)
{
    assert_san("5k2/8/8/8/8/8/8/R3K2R w KQ", "e1g1", "O-O+");
    assert_san("r3k3/8/8/8/8/8/8/4K3 b q", "e8c8", "O-O-O");
}

TEST(in_chess960_a_king_step_and_castling_to_the_same_square_differ)
{
    assert_san("4k3/8/8/8/8/8/8/5K1R w H", "f1g1", "Kg1");
    assert_san("4k3/8/8/8/8/8/8/5K1R w H", "f1h1", "O-O");
    assert_san("4k3/8/8/8/8/8/8/6KR w H", "g1h1", "O-O");
}

TEST(a_pass_is_two_hyphens)
{
    assert_san(START_FEN, "Z0", "--");
}

TEST(pieces_take_the_letters_of_the_language)
{
    Position position = position_of("8/4P3/8/k7/8/8/8/4K1N1 w");
    MoveText knight = san_format(&position, move_of(&position, "Nf3"), LANGUAGE_FRENCH);
    MoveText promotion = san_format(&position, move_of(&position, "e8=B"), LANGUAGE_GERMAN);
    assert_string_equal(knight.text, "Cf3");
    assert_string_equal(promotion.text, "e8=L");
}

TEST(uci_castling_takes_the_rook_only_in_chess960)
{
    Position position = position_of("4k3/8/8/8/8/8/8/4K2R w K");
    MoveText ordinary = uci_format(move_of(&position, "O-O"), false);
    MoveText shuffled = uci_format(move_of(&position, "O-O"), true);
    assert_string_equal(ordinary.text, "e1g1");
    assert_string_equal(shuffled.text, "e1h1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pawn_moves_name_their_file_only_to_capture),
        cmocka_unit_test(an_origin_is_named_by_file_else_rank_else_both),
        cmocka_unit_test(a_pinned_rival_does_not_count),
        cmocka_unit_test(check_and_mate_are_marked_and_stalemate_is_not),
        cmocka_unit_test(castling_is_written_with_letters),
        cmocka_unit_test(in_chess960_a_king_step_and_castling_to_the_same_square_differ),
        cmocka_unit_test(a_pass_is_two_hyphens),
        cmocka_unit_test(pieces_take_the_letters_of_the_language),
        cmocka_unit_test(uci_castling_takes_the_rook_only_in_chess960),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
