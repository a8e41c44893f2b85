/* What the fifty-move count makes of the tables' results, and the names of the tables. */
#include "support/play.h"
#include "tablebase/describe.h"
#include "tablebase/folders.h"

/* A probe of a position with the fifty-move count given, and no moves yet. */
static Probe probe_at(const char *fen, int count)
{
    Probe probe = {.position = position_of(fen)};
    probe.position.halfmove_clock = count;
    return probe;
}

static void add(Probe *probe, const char *move, Wdl wdl, int distance)
{
    probe->moves[probe->count++] = (ProbedMove){move_of(&probe->position, move), wdl, distance};
}

static Wdl result_of(const char *fen, int count, const char *move, Wdl wdl, int distance)
{
    Probe probe = probe_at(fen, count);
    add(&probe, move, wdl, distance);
    probe_finish(&probe);
    return probe.wdl;
}

#define ENDING "7k/8/6K1/8/8/1p6/P7/R3n3 w - - 0 1"
#define MATE_IN_ONE "7k/8/6K1/8/8/8/8/R7 w - - 0 1"

TEST(a_result_that_comes_too_late_is_a_draw)
{
    assert_int_equal(result_of(ENDING, 79, "Rb1", WDL_WIN, 21), WDL_WIN);
    assert_int_equal(result_of(ENDING, 80, "Rb1", WDL_WIN, 21), WDL_CURSED_WIN);
    assert_int_equal(result_of(ENDING, 80, "Rb1", WDL_LOSS, 20), WDL_LOSS);
    assert_int_equal(result_of(ENDING, 81, "Rb1", WDL_LOSS, 20), WDL_BLESSED_LOSS);
    assert_int_equal(result_of(ENDING, 99, "Rb1", WDL_WIN, 0), WDL_CURSED_WIN);
    assert_int_equal(result_of(ENDING, 0, "Rxe1", WDL_CURSED_WIN, 101), WDL_CURSED_WIN);
}

TEST(a_distance_that_was_rounded_down_is_put_right)
{
    const char *to_win = "8/8/8/4k3/8/8/8/KBN5 w - - 0 1";
    const char *to_lose = "8/8/8/4k3/8/8/8/KBN5 b - - 0 1";
    assert_int_equal(result_of(to_win, 39, "Kb2", WDL_WIN, 60), WDL_WIN);
    assert_int_equal(result_of(to_win, 40, "Kb2", WDL_WIN, 60), WDL_CURSED_WIN);
    assert_int_equal(result_of(to_lose, 41, "Kd4", WDL_LOSS, 59), WDL_BLESSED_LOSS);
    assert_int_equal(result_of(ENDING, 40, "Rb1", WDL_WIN, 60), WDL_WIN);
}

TEST(a_capture_pawn_move_or_mate_wins_until_the_game_is_over)
{
    assert_int_equal(result_of(ENDING, 120, "Rxe1", WDL_WIN, 1), WDL_WIN);
    assert_int_equal(result_of(ENDING, 120, "a4", WDL_WIN, 1), WDL_WIN);
    assert_int_equal(result_of(MATE_IN_ONE, 149, "Ra8", WDL_WIN, 1), WDL_WIN);
    assert_int_equal(result_of(MATE_IN_ONE, 150, "Ra8", WDL_WIN, 1), WDL_CURSED_WIN);
}

TEST(the_loser_may_claim_the_draw_without_a_move)
{
    assert_int_equal(result_of(ENDING, 99, "a4", WDL_LOSS, 1), WDL_LOSS);
    assert_int_equal(result_of(ENDING, 100, "a4", WDL_LOSS, 1), WDL_BLESSED_LOSS);
}

TEST(the_winner_hurries_and_the_loser_holds_out)
{
    Probe probe = probe_at(ENDING, 0);
    add(&probe, "Kf5", WDL_LOSS, 4);
    add(&probe, "Kg5", WDL_LOSS, 12);
    add(&probe, "Kh5", WDL_DRAW, 0);
    add(&probe, "Rb1", WDL_CURSED_WIN, 103);
    add(&probe, "Rc1", WDL_WIN, 9);
    add(&probe, "a4", WDL_WIN, 1);
    add(&probe, "Rxe1", WDL_WIN, 1);
    probe_finish(&probe);

    Buffer text = {0};
    probe_describe(&probe, LANGUAGE_ENGLISH, &text);
    assert_string_equal(
        buffer_text(&text),
        "White wins.\n"
        "Rxe1    wins\n"
        "a4      wins\n"
        "Rc1     wins: 9 half-moves to a capture, pawn move or mate\n"
        "Rb1     draws by the fifty-move rule: 103 half-moves to a capture, pawn move or mate\n"
        "Kh5     draws\n"
        "Kg5     loses: 12 half-moves to a capture, pawn move or mate\n"
        "Kf5     loses: 4 half-moves to a capture, pawn move or mate\n");
    assert_true(probe_keeps_result(&probe, move_of(&probe.position, "Rc1")));
    assert_false(probe_keeps_result(&probe, move_of(&probe.position, "Rb1")));
    buffer_free(&text);
}

TEST(a_table_is_named_for_the_stronger_side)
{
    static const char *const CASES[][2] = {
        {"7k/q7/8/8/8/8/8/1R5K w - - 0 1", "KQvKR.rtbw"},
        {"7k/q7/8/8/8/8/PP6/7K w - - 0 1", "KPPvKQ.rtbw"},
        {"7k/n7/8/8/8/8/8/1B5K w - - 0 1", "KBvKN.rtbw"},
        {"7k/qp6/8/8/8/8/8/RRN4K w - - 0 1", "KRRNvKQP.rtbw"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Position position = position_of(CASES[i][0]);
        assert_string_equal(table_name(&position, TABLE_WDL).text, CASES[i][1]);
    }
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_that_comes_too_late_is_a_draw),
        cmocka_unit_test(a_distance_that_was_rounded_down_is_put_right),
        cmocka_unit_test(a_capture_pawn_move_or_mate_wins_until_the_game_is_over),
        cmocka_unit_test(the_loser_may_claim_the_draw_without_a_move),
        cmocka_unit_test(the_winner_hurries_and_the_loser_holds_out),
        cmocka_unit_test(a_table_is_named_for_the_stronger_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
