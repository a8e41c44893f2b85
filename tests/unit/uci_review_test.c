/* Judging moves, accuracy, and how long a review waits for its engine. The expected figures were
 * worked out apart, from the formulas. */
#include <math.h>

#include "chess/chess.h"
#include "review/judge.h"
#include "support/unit.h"
#include "uci/client.h"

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

/* An engine that answers `uci`, and whatever else `cases` lists, as in the shell's `case`. It has
 * been asked for a search to a depth. */
static Engine *start_searching(const char *cases)
{
    Buffer command = {0};
    buffer_printf(&command,
                  "sh -c 'while read -r line; do case $line in uci) echo uciok;; %s esac; done'",
                  cases);
    Error error;
    Engine *engine = engine_start(buffer_text(&command), "", &error);
    assert_non_null(engine);
    buffer_free(&command);

    Game game = game_new();
    engine_search(engine, &game, ROOT_NODE, (SearchLimits){.depth = 20}, 1);
    game_free(&game);
    return engine;
}

static void await_first_line(Engine *engine)
{
    while (engine_report(engine)->line_count == 0 && engine_failure(engine) == NULL) {
        engine_wait(engine);
    }
}

#define STARTS_SEARCH "isready) echo readyok;; go*) echo info score cp 5 pv e2e4;;"

TEST(a_search_to_a_depth_that_goes_silent_is_ended)
{
    Engine *engine = start_searching(STARTS_SEARCH);
    await_first_line(engine);
    assert_true(engine_deadline(engine) != NEVER);
    engine_poll(engine, engine_deadline(engine));
    assert_null(engine_failure(engine));
    engine_poll(engine, engine_deadline(engine));
    assert_non_null(strstr(engine_failure(engine), "went silent"));
    engine_close(engine);
}

TEST(a_silent_search_that_obeys_stop_still_gives_its_move)
{
    Engine *engine = start_searching(STARTS_SEARCH "stop) echo bestmove e2e4;;");
    await_first_line(engine);
    engine_poll(engine, engine_deadline(engine));
    while (engine_owes_move(engine)) {
        engine_wait(engine);
    }
    assert_true(engine_report(engine)->is_done);
    engine_close(engine);
}

TEST(an_engine_may_load_for_minutes_but_not_for_ever)
{
    Engine *engine = start_searching("");
    while (engine_deadline(engine) < monotonic_now() + MINUTE) {
        engine_wait(engine);
    }
    engine_poll(engine, monotonic_now() + (Milliseconds)5 * MINUTE);
    assert_true(engine_is_loading(engine));
    engine_poll(engine, monotonic_now() + (Milliseconds)10 * MINUTE);
    assert_non_null(strstr(engine_failure(engine), "did not load within 10 minutes"));
    engine_close(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_level_off_at_ten_pawns_and_at_mate),
        cmocka_unit_test(faults_begin_at_their_thresholds_for_either_side),
        cmocka_unit_test(accuracy_is_right_for_each_size_of_window),
        cmocka_unit_test(a_side_without_moves_has_no_accuracy),
        cmocka_unit_test(a_search_to_a_depth_that_goes_silent_is_ended),
        cmocka_unit_test(a_silent_search_that_obeys_stop_still_gives_its_move),
        cmocka_unit_test(an_engine_may_load_for_minutes_but_not_for_ever),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
