/* Time controls and the clock, driven by made-up times. */
#include "game/clock.h"
#include "game/tags.h"
#include "support/play.h"

static TimeControl control_of(const char *text)
{
    TimeControl control;
    Error error;
    assert_that(time_control_parse(slice_of(text), &control, &error), "%s: %s", text,
                error.message);
    return control;
}

static Clock started(const char *control, Milliseconds now)
{
    Clock clock = clock_new(control_of(control), WHITE);
    clock_start(&clock, now);
    return clock;
}

TEST(controls_are_read_written_and_tagged)
{
    static const char *const ROWS[][3] = {
        {"5+3", "5+3", "300+3"},      {"5", "5+0", "300"},        {"0.05+0", "0.05+0", "3"},
        {".5+1", "0.5+1", "30+1"},    {"25d10", "25d10", "1500"}, {"1+2d3", "1+2d3", "60+2"},
        {"0.0166666", "0.02+0", "1"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        assert_string_equal(time_control_format(control_of(ROWS[i][0])).text, ROWS[i][1]);
        assert_string_equal(time_control_tag(control_of(ROWS[i][0])).text, ROWS[i][2]);
    }
    for (Milliseconds base = 1000; base <= 120000; base += 1000) {
        ClockText text = time_control_format((TimeControl){.base = base});
        assert_int_equal(control_of(text.text).base, base);
    }
}

TEST(bad_controls_are_refused)
{
    static const char *const BAD[] = {"",   "0",    "0+3", "5+",    "+3",          "-5",
                                      "5x", "5+3+", ".",   "0.001", "99999999999", "5+1.5"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        TimeControl control;
        Error error;
        assert_that(!time_control_parse(slice_of(BAD[i]), &control, &error), "%s", BAD[i]);
    }
}

TEST(only_the_mover_is_charged_and_gets_the_increment)
{
    Clock clock = started("1+2", 500);
    assert_int_equal(clock_left(&clock, BLACK, 10500), 60000);
    clock_press(&clock, 10500);
    clock_start(&clock, 10500);
    assert_int_equal(clock_left(&clock, WHITE, 11500), 52000);
    assert_int_equal(clock_left(&clock, BLACK, 11500), 59000);
    assert_int_equal(clock_left(&clock, BLACK, 999999), 0);
}

TEST(a_delay_is_free_but_is_neither_saved_up_nor_renewed_by_a_pause)
{
    Clock clock = started("1d5", 0);
    clock_press(&clock, 2000);
    assert_int_equal(clock_left(&clock, WHITE, 2000), 60000);

    clock_start(&clock, 2000);
    clock_stop(&clock, 6000);
    assert_int_equal(clock_next_change(&clock, 7000), NEVER);
    clock_start(&clock, 100000);
    assert_int_equal(clock_left(&clock, BLACK, 103000), 58000);
}

TEST(times_are_rounded_up)
{
    assert_string_equal(clock_format(5400000).text, "1:30:00");
    assert_string_equal(clock_format(299001).text, "5:00");
    assert_string_equal(clock_format(9901).text, "0:10");
    assert_string_equal(clock_format(1).text, "0:00.1");
    assert_string_equal(clock_format(0).text, "0:00.0");
}

TEST(the_next_change_is_exactly_when_the_text_changes)
{
    Clock clock = started("0.25d2", 37);
    Milliseconds now = 37;
    for (Milliseconds next; (next = clock_next_change(&clock, now)) != NEVER; now = next) {
        ClockText shown = clock_format(clock_left(&clock, WHITE, now));
        assert_string_equal(clock_format(clock_left(&clock, WHITE, next - 1)).text, shown.text);
        assert_string_not_equal(clock_format(clock_left(&clock, WHITE, next)).text, shown.text);
    }
    assert_int_equal(now, 37 + 17000);
}

TEST(recorded_times_start_from_the_first_period)
{
    Game game = game_new();
    Milliseconds left = 0;
    NodeId first = add_moves(&game, ROOT_NODE, "e4");
    game_set_tag(&game, slice_of("TimeControl"), slice_of("40/7200:1800+30"));
    assert_false(clock_recorded(&game, first, false, &left));

    clock_record(&game, first, 61200);
    assert_true(clock_recorded(&game, first, true, &left));
    assert_int_equal(left, 62000);
    assert_true(clock_recorded(&game, first, false, &left));
    assert_int_equal(left, 7200000);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_are_read_written_and_tagged),
        cmocka_unit_test(bad_controls_are_refused),
        cmocka_unit_test(only_the_mover_is_charged_and_gets_the_increment),
        cmocka_unit_test(a_delay_is_free_but_is_neither_saved_up_nor_renewed_by_a_pause),
        cmocka_unit_test(times_are_rounded_up),
        cmocka_unit_test(the_next_change_is_exactly_when_the_text_changes),
        cmocka_unit_test(recorded_times_start_from_the_first_period),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
