/* Judging moves, and accuracy. The expected figures were worked out apart, from the formulas. */
#include <math.h>

#include "support/unit.h"
#include "uci/review_judge.h"

/* clang-format off */
#define CP(centipawns) {false, centipawns}
#define MATE(moves) {true, moves}
/* clang-format on */

static void assert_near(double actual, double expected)
{
    assert_that(fabs(actual - expected) < 0.001, "expected %f, but saw %f", expected, actual);
}

static Evaluation negated(Evaluation evaluation)
{
    return (Evaluation){evaluation.is_mate, -evaluation.value};
}

TEST(chances_level_off_at_ten_pawns_and_at_mate)
{
    assert_near(judge_win_percent((Evaluation)CP(0), WHITE), 50);
    assert_near(judge_win_percent((Evaluation)CP(100), BLACK), 59.103);
    assert_near(judge_win_percent((Evaluation)CP(5000), WHITE), 97.545);
    assert_near(judge_win_percent((Evaluation)MATE(-7), BLACK), 2.455);
    assert_near(judge_win_percent((Evaluation)MATE(0), BLACK), 97.545);
    assert_near(judge_win_percent((Evaluation)MATE(0), WHITE), 2.455);
}

TEST(faults_begin_at_their_thresholds_for_either_side)
{
    static const struct {
        Evaluation before;
        Evaluation after;
        Fault fault;
    } CASES[] = {
        {CP(0), CP(300), FAULT_NONE},          {CP(0), CP(-54), FAULT_NONE},
        {CP(0), CP(-55), FAULT_INACCURACY},    {CP(0), CP(-110), FAULT_INACCURACY},
        {CP(0), CP(-111), FAULT_MISTAKE},      {CP(168), CP(0), FAULT_MISTAKE},
        {CP(169), CP(0), FAULT_BLUNDER},       {CP(3000), CP(750), FAULT_INACCURACY},
        {CP(-700), MATE(-2), FAULT_BLUNDER},   {CP(-701), MATE(-2), FAULT_MISTAKE},
        {CP(-999), MATE(-2), FAULT_MISTAKE},   {CP(-1000), MATE(-2), FAULT_INACCURACY},
        {MATE(2), CP(700), FAULT_BLUNDER},     {MATE(2), CP(701), FAULT_MISTAKE},
        {MATE(2), CP(1000), FAULT_INACCURACY}, {MATE(2), MATE(-5), FAULT_BLUNDER},
        {MATE(2), MATE(9), FAULT_NONE},        {MATE(-9), MATE(-1), FAULT_NONE},
        {MATE(1), MATE(0), FAULT_NONE},        {CP(50), MATE(0), FAULT_NONE},
        {MATE(-3), CP(-200), FAULT_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Fault white = judge_move(CASES[i].before, CASES[i].after, WHITE);
        Fault black = judge_move(negated(CASES[i].before), negated(CASES[i].after), BLACK);
        assert_that(white == CASES[i].fault && black == CASES[i].fault, "case %zu", i);
    }
}

TEST(accuracy_is_right_for_each_size_of_window)
{
    double chances[101];
    for (size_t i = 0; i < COUNT_OF(chances); i++) {
        chances[i] = (double)(30 + i * i * 7 % 41);
    }
    assert_near(judge_accuracy(chances, 5, WHITE, WHITE), 63.377);
    assert_near(judge_accuracy(chances, 5, WHITE, BLACK), 49.132);
    assert_near(judge_accuracy(chances, 45, WHITE, WHITE), 80.745);
    assert_near(judge_accuracy(chances, 45, WHITE, BLACK), 73.651);
    assert_near(judge_accuracy(chances, 100, WHITE, WHITE), 76.619);
    assert_near(judge_accuracy(chances, 100, WHITE, BLACK), 75.336);
}

TEST(a_side_without_moves_has_no_accuracy)
{
    const double chances[] = {50, 40};
    assert_near(judge_accuracy(chances, 1, BLACK, BLACK), 100);
    assert_near(judge_accuracy(chances, 1, BLACK, WHITE), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_level_off_at_ten_pawns_and_at_mate),
        cmocka_unit_test(faults_begin_at_their_thresholds_for_either_side),
        cmocka_unit_test(accuracy_is_right_for_each_size_of_window),
        cmocka_unit_test(a_side_without_moves_has_no_accuracy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
