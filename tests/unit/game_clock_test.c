/* Time controls and the clock, driven by made-up times. */
#include "game/clock.h"
#include "game/line.h"
#include "game/pace.h"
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
    TimeControl read = control_of(control);
    Clock clock = clock_new(&read, WHITE);
    clock_start(&clock, now);
    return clock;
}

TEST(controls_are_read_written_and_tagged)
{
    static const char *const ROWS[][3] = {
        {"5+3", "5+3", "300+3"},
        {"5", "5+0", "300"},
        {"0.05+0", "0.05+0", "3"},
        {".5+1", "0.5+1", "30+1"},
        {"25d10", "25d10", "1500"},
        {"1+2d3", "1+2d3", "60+2"},
        {"0.0166666", "0.02+0", "1"},
        {"40/90+30:30+30", "40/90+30:30+30", "40/5400+30:1800+30"},
        {"40/120 : 20/60:15d5", "40/120+0:20/60+0:15d5", "40/7200:20/3600:900"},
        {"10v3+2", "10+0 v 3+2", "600"},
        {"5 v 5+0", "5+0", "300"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        TimeControl control = control_of(ROWS[i][0]);
        Game game = game_new();
        assert_string_equal(time_control_format(&control).text, ROWS[i][1]);
        assert_false(time_control_fits_tags(&control, &game));
        time_control_write_tags(&control, &game);
        assert_string_equal(game_tag(&game, "TimeControl"), ROWS[i][2]);
        assert_true(time_control_fits_tags(&control, &game));
        game_free(&game);
    }
    for (Milliseconds base = 1000; base <= 120000; base += 1000) {
        ControlText text =
            time_control_format(&(TimeControl){{{{.base = base}}, {{.base = base}}}});
        assert_int_equal(control_of(text.text).stages[BLACK][0].base, base);
    }
}

TEST(bad_controls_are_refused)
{
    static const char *const BAD[] = {
        "",     "0",   "0+3",   "5+",          "+3",    "-5",      "5x",
        "5+3+", ".",   "0.001", "99999999999", "5+1.5", "90:30",   "40/90:",
        "0/5",  "40/", "5 v",   "v 5",         "5v5v5", "5 v off", "1/1:1/1:1/1:1/1:1"};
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

TEST(a_stage_ends_with_its_last_move_and_the_last_stage_repeats)
{
    static const int WHITE_SECONDS[] = {61, 182, 184, 186, 308, 310};
    static const int MOVES_TO_GO[] = {2, 1, 3, 2, 1, 3};
    Clock clock = started("2/1+1:3/2+2 v 5", 0);
    for (size_t i = 0; i < COUNT_OF(WHITE_SECONDS); i++) {
        assert_int_equal(clock_moves_to_go(&clock, WHITE), MOVES_TO_GO[i]);
        clock_press(&clock, 0);
        clock_press(&clock, 0);
        assert_int_equal(clock_left(&clock, WHITE, 0), WHITE_SECONDS[i] * 1000);
    }
    assert_int_equal(clock_left(&clock, BLACK, 0), 300000);
    assert_int_equal(clock_moves_to_go(&clock, BLACK), 0);
}

static Milliseconds total_thought(const Turn *turn, const char *control)
{
    Clock clock = started(control, 0);
    Random random = {1};
    Milliseconds total = 0;
    for (int i = 0; i < 100; i++) {
        Milliseconds time = pace_thinking_time(turn, &clock, &random);
        assert_in_range(time, 1, earlier_of(clock.left[WHITE] / 10, 22000));
        total += time;
    }
    return total;
}

TEST(book_moves_and_recaptures_are_quicker_than_others_and_none_is_too_slow)
{
    Game game = game_new();
    NodeId end = add_moves(&game, ROOT_NODE, "e4 e5 Nf3 Nc6 d4 exd4 Nxd4");
    Turn other = {line_position(&game, end - 1), game_node(&game, end)->move, NO_SQUARE, false};
    Turn recapture = other;
    recapture.captured = move_to(other.move);
    Turn book = other;
    book.is_book = true;
    assert_true(total_thought(&book, "3+2") < total_thought(&recapture, "3+2"));
    assert_true(total_thought(&recapture, "3+2") < total_thought(&other, "3+2"));
    assert_true(total_thought(&other, "0.05+30") < total_thought(&other, "90+30"));
    game_free(&game);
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
        cmocka_unit_test(a_stage_ends_with_its_last_move_and_the_last_stage_repeats),
        cmocka_unit_test(book_moves_and_recaptures_are_quicker_than_others_and_none_is_too_slow),
        cmocka_unit_test(times_are_rounded_up),
        cmocka_unit_test(the_next_change_is_exactly_when_the_text_changes),
        cmocka_unit_test(recorded_times_start_from_the_first_period),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
