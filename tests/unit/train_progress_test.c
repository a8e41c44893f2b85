/* The formulas of memory and of rating, against their published check values. */
#include <math.h>

#include "support/unit.h"
#include "train/progress/fsrs.h"
#include "train/progress/rating.h"

static void assert_near(double actual, double expected, double tolerance)
{
    assert_that(fabs(actual - expected) <= tolerance, "%f is not %f", actual, expected);
}

TEST(good_answers_on_time_give_growing_intervals)
{
    static const double STABILITIES[] = {2.3065, 10.964332, 46.280217, 162.862202, 497.447194};
    Memory memory = fsrs_first_review(GRADE_GOOD);
    for (size_t i = 0; i < COUNT_OF(STABILITIES); i++) {
        assert_near(memory.stability, STABILITIES[i], 1e-6);
        memory = fsrs_next_review(memory, fsrs_interval(memory), GRADE_GOOD);
    }
}

TEST(a_miss_is_learnt_on_the_same_day_and_later)
{
    static const int DAYS[] = {0, 1, 3, 8, 21};
    Memory memory = fsrs_first_review(GRADE_AGAIN);
    for (size_t i = 0; i < COUNT_OF(DAYS); i++) {
        memory = fsrs_next_review(memory, DAYS[i], GRADE_GOOD);
    }
    assert_near(memory.stability, 53.62691, 1e-4);
    assert_near(memory.difficulty, 6.3574867, 1e-4);
}

TEST(a_better_grade_lasts_longer_and_a_lapse_shortens)
{
    const Memory memory = {20, 5};
    double shorter = 0;
    for (Grade grade = GRADE_AGAIN; grade <= GRADE_EASY; grade++) {
        double stability = fsrs_next_review(memory, 20, grade).stability;
        assert_true(stability > shorter);
        assert_true((stability < memory.stability) == (grade == GRADE_AGAIN));
        shorter = stability;
    }
    assert_near(fsrs_recall(memory, 20), 0.9, 1e-9);
    assert_int_equal(fsrs_interval((Memory){0.001, 5}), 1);
    assert_int_equal(fsrs_interval((Memory){1e6, 5}), 36500);
}

TEST(a_rating_settles_where_half_the_puzzles_are_solved)
{
    Rating rating = rating_initial();
    for (int i = 0; i < 200; i++) {
        rating = rating_after(rating, 1900, i % 2 == 0);
    }
    assert_near(rating.value, 1900, 20);
    assert_int_equal(rating.puzzles, 200);
    assert_true(rating_after(rating, 2300, true).value > rating_after(rating, 1500, true).value);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_answers_on_time_give_growing_intervals),
        cmocka_unit_test(a_miss_is_learnt_on_the_same_day_and_later),
        cmocka_unit_test(a_better_grade_lasts_longer_and_a_lapse_shortens),
        cmocka_unit_test(a_rating_settles_where_half_the_puzzles_are_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
