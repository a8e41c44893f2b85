/* How games end, and which positions count as the same. */
#include "chess/outcome.h"

#include "chess/zobrist.h"
#include "support/play.h"

static void assert_ending(const char *fen, int occurrences, Ending expected)
{
    Position position = position_of(fen);
    Ending ending = outcome_ending(&position, occurrences);
    assert_that(ending == expected, "%s: \"%s\"", fen, ending_name(ending));
}

static Result when_black_forfeits(const char *fen)
{
    Position position = position_of(fen);
    return outcome_of_forfeit(&position, BLACK);
}

static void assert_identity(Position a, Position b, bool same)
{
    assert_int_equal(position_repeats(&a, &b), same);
    assert_int_equal(zobrist_key(&a) == zobrist_key(&b), same);
}

TEST(no_legal_move_is_mate_in_check_and_else_stalemate)
{
    assert_ending("R5k1/5ppp/8/8/8/8/8/4K3 b", 1, ENDING_CHECKMATE);
    assert_ending("R5k1/5pp1/8/8/8/8/8/4K3 b", 1, ENDING_NONE);
    assert_ending("7k/8/6Q1/8/8/8/8/K7 b", 1, ENDING_STALEMATE);
}

TEST(material_is_dead_only_if_neither_side_could_ever_mate)
{
    assert_ending("4k3/8/8/8/8/8/8/4K3 w", 1, ENDING_DEAD_MATERIAL);
    assert_ending("4k3/8/8/8/8/8/8/4KN2 w", 1, ENDING_DEAD_MATERIAL);
    assert_ending("2b1k3/8/8/8/8/8/8/3BKB2 w", 1, ENDING_DEAD_MATERIAL);

    assert_ending("4kb2/8/8/8/8/8/8/4KB2 w", 1, ENDING_NONE);
    assert_ending("4k3/8/8/8/8/8/8/3NKN2 w", 1, ENDING_NONE);
    assert_ending("4kn2/8/8/8/8/8/8/4KN2 w", 1, ENDING_NONE);
    assert_ending("4kn2/8/8/8/8/8/8/4KB2 w", 1, ENDING_NONE);
    assert_ending("4k3/8/8/8/8/8/P7/4K3 w", 1, ENDING_NONE);
}

TEST(repetition_counts_at_three_and_at_five)
{
    assert_ending(START_FEN, 2, ENDING_NONE);
    assert_ending(START_FEN, 3, ENDING_THREEFOLD);
    assert_ending(START_FEN, 4, ENDING_THREEFOLD);
    assert_ending(START_FEN, 5, ENDING_FIVEFOLD);
}

TEST(quiet_moves_count_at_fifty_and_at_seventy_five)
{
    assert_ending("4k3/8/8/8/8/8/8/R3K3 w - - 99 90", 1, ENDING_NONE);
    assert_ending("4k3/8/8/8/8/8/8/R3K3 w - - 100 90", 1, ENDING_FIFTY_MOVES);
    assert_ending("4k3/8/8/8/8/8/8/R3K3 w - - 149 90", 1, ENDING_FIFTY_MOVES);
    assert_ending("4k3/8/8/8/8/8/8/R3K3 w - - 150 90", 3, ENDING_SEVENTY_FIVE_MOVES);
}

TEST(mate_takes_precedence_over_the_seventy_five_move_rule)
{
    assert_ending("R5k1/5ppp/8/8/8/8/8/4K3 b - - 150 90", 1, ENDING_CHECKMATE);
}

TEST(only_threefold_and_fifty_moves_need_a_claim)
{
    for (Ending ending = ENDING_NONE; ending <= ENDING_FIFTY_MOVES; ending++) {
        bool claimable = ending == ENDING_THREEFOLD || ending == ENDING_FIFTY_MOVES;
        assert_int_equal(ending_is_claimable(ending), claimable);
        assert_int_equal(ending_is_automatic(ending), ending != ENDING_NONE && !claimable);
    }
}

TEST(a_forfeit_is_a_draw_if_the_opponent_could_never_mate)
{
    assert_int_equal(when_black_forfeits(START_FEN), RESULT_WHITE_WINS);
    assert_int_equal(when_black_forfeits("4k3/p7/8/8/8/8/8/4KN2 w"), RESULT_WHITE_WINS);
    assert_int_equal(when_black_forfeits("4k3/p7/8/8/8/8/8/4KB2 w"), RESULT_WHITE_WINS);
    assert_int_equal(when_black_forfeits("3qk3/8/8/8/8/8/8/4K3 w"), RESULT_DRAW);
    assert_int_equal(when_black_forfeits("3qk3/8/8/8/8/8/8/4KN2 w"), RESULT_DRAW);
    assert_int_equal(when_black_forfeits("3rk3/8/8/8/8/8/8/4KB2 w"), RESULT_DRAW);
}

TEST(a_forfeit_is_a_draw_if_forced_moves_leave_the_opponent_no_mate)
{
    assert_int_equal(when_black_forfeits("7k/6Q1/8/8/8/8/8/K7 b"), RESULT_DRAW);
    assert_int_equal(when_black_forfeits("7k/p5Q1/8/8/8/8/8/K7 b"), RESULT_DRAW);
    /* White's only move takes the queen, and stalemates. */
    assert_int_equal(when_black_forfeits("k7/2Q5/8/8/8/8/1q6/K7 w"), RESULT_DRAW);
    /* Any move is the seventy-fifth. */
    assert_int_equal(when_black_forfeits("7k/8/8/8/8/8/8/KQ6 b - - 149 100"), RESULT_DRAW);

    /* Black need not take the rook, and in the second, taking the queen leaves a pawn. */
    assert_int_equal(when_black_forfeits("6Rk/8/8/8/8/8/8/K7 b"), RESULT_WHITE_WINS);
    assert_int_equal(when_black_forfeits("7k/6Q1/8/8/8/8/P7/K7 b"), RESULT_WHITE_WINS);
    /* There are far too many lines to try before the seventy-fifth move. */
    assert_int_equal(when_black_forfeits("8/8/8/3k4/8/8/8/KBN5 b - - 139 100"), RESULT_WHITE_WINS);
}

TEST(material_counts_one_three_three_five_nine)
{
    Position white_ahead = position_of("4k3/8/8/8/8/8/P7/RNBQK3 w");
    Position black_ahead = position_of("3rk3/8/8/8/8/8/8/4KN2 w");
    assert_int_equal(outcome_material_balance(&white_ahead), 21);
    assert_true(outcome_material_balance(&black_ahead) == -2);
}

TEST(a_result_has_exactly_four_spellings)
{
    Result result = RESULT_UNKNOWN;
    assert_true(result_from_text(slice_of("0-1"), &result));
    assert_int_equal(result, RESULT_BLACK_WINS);
    assert_false(result_from_text(slice_of("1/2"), &result));
    assert_string_equal(result_text(RESULT_DRAW), "1/2-1/2");
}

TEST(transpositions_are_the_same_position)
{
    assert_identity(position_after("e4 e5 Nf3"), position_after("Nf3 e5 e4"), true);
    assert_identity(position_after("Nf3 Nf6 Ng1 Ng8"), position_after(""), true);
}

TEST(the_mover_and_the_rights_tell_positions_apart)
{
    assert_identity(position_after("e3 e5 e4"), position_after("e4 e5"), false);
    assert_identity(position_after("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6"), position_after("Nf3 Nf6"), false);
    assert_identity(position_after("e4 a6 e5 d5"), position_after("e4 d5 e5 a6"), false);
}

TEST(the_key_follows_a_pass)
{
    Position before = position_after("e4 a6 e5 d5");
    Position after = before;
    position_play(&after, NULL_MOVE);
    assert_int_equal(after.en_passant, NO_SQUARE);
    assert_int_equal(zobrist_update(zobrist_key(&before), &before, NULL_MOVE, &after),
                     zobrist_key(&after));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_legal_move_is_mate_in_check_and_else_stalemate),
        cmocka_unit_test(material_is_dead_only_if_neither_side_could_ever_mate),
        cmocka_unit_test(repetition_counts_at_three_and_at_five),
        cmocka_unit_test(quiet_moves_count_at_fifty_and_at_seventy_five),
        cmocka_unit_test(mate_takes_precedence_over_the_seventy_five_move_rule),
        cmocka_unit_test(only_threefold_and_fifty_moves_need_a_claim),
        cmocka_unit_test(a_forfeit_is_a_draw_if_the_opponent_could_never_mate),
        cmocka_unit_test(a_forfeit_is_a_draw_if_forced_moves_leave_the_opponent_no_mate),
        cmocka_unit_test(material_counts_one_three_three_five_nine),
        cmocka_unit_test(a_result_has_exactly_four_spellings),
        cmocka_unit_test(transpositions_are_the_same_position),
        cmocka_unit_test(the_mover_and_the_rights_tell_positions_apart),
        cmocka_unit_test(the_key_follows_a_pass),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
