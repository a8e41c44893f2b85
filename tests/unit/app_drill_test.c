/* Which lines a drill asks, in what order, and how it judges and scores the answers. */
#include "game/line.h"
#include "support/play.h"
#include "train/drill.h"

#define BACK_RANK "[FEN \"6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - 0 1\"]\n"
#define THREE_LINES "1. e4 e5 (1... c5 2. c3) (1... e6 2. d4) 2. Nf3 *"

static Drill drill_of(const char *pgn, Color student)
{
    Game game = game_of(pgn);
    DrillKind kind = drill_kind_of(&game);
    DrillLines lines = {0};
    drill_plan_lines(&game, kind, ROOT_NODE, student, &lines);
    assert_true(lines.count > 0);
    return drill_start(game, kind, lines, (DrillScore){0});
}

static GuessVerdict guess(Drill *drill, const char *text)
{
    assert_int_equal(drill_stage(drill), DRILL_ASKING);
    Position position = line_position(&drill->game, drill->node);
    GuessVerdict verdict = drill_guess(drill, move_of(&position, text));
    if (drill_stage(drill) == DRILL_REPLYING) {
        drill_reply(drill);
    }
    return verdict;
}

static void answer(Drill *drill, const char *text)
{
    assert_that(guess(drill, text) == GUESS_RIGHT, "%s was not accepted", text);
}

static void assert_visible(const Drill *drill, const char *movetext)
{
    NodeId current = NO_NODE;
    Game visible = drill_visible_game(drill, &current);
    assert_movetext(&visible, movetext);
    game_free(&visible);
}

static void go_on_to(Drill *drill, const char *movetext)
{
    assert_int_equal(drill_stage(drill), DRILL_LINE_OVER);
    assert_true(drill_has_next_line(drill));
    drill_next_line(drill);
    assert_visible(drill, movetext);
}

static void finish(Drill *drill, size_t right, size_t asked)
{
    assert_int_equal(drill_stage(drill), DRILL_LINE_OVER);
    assert_false(drill_has_next_line(drill));
    assert_int_equal(drill->score.right, right);
    assert_int_equal(drill->score.asked, asked);
    drill_free(drill);
}

TEST(the_kind_follows_the_start_and_the_tags)
{
    static const struct {
        const char *pgn;
        DrillKind kind;
    } CASES[] = {
        {"1. e4 e5 *", DRILL_REPERTOIRE},
        {"1. f3 e5 2. g4 (2. e4) Qh4# 0-1", DRILL_REPERTOIRE},
        {"1. e4 e5 1-0", DRILL_GAME},
        {"[White \"A\"]\n[Black \"B\"]\n1. e4 (1. d4) 1-0", DRILL_GAME},
        {"[Variant \"Chess960\"]\n[FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 "
         "1\"]"
         "\n1. e4 1-0",
         DRILL_GAME},
        {BACK_RANK "1. Ra8# 1-0", DRILL_PUZZLE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Game game = game_of(CASES[i].pgn);
        assert_that(drill_kind_of(&game) == CASES[i].kind, "wrong kind for %s", CASES[i].pgn);
        game_free(&game);
    }
}

TEST(every_branch_is_asked_from_its_first_new_move)
{
    Drill drill = drill_of(THREE_LINES, WHITE);
    answer(&drill, "e4");
    answer(&drill, "Nf3");
    go_on_to(&drill, "1. e4 c5");
    answer(&drill, "c3");
    go_on_to(&drill, "1. e4 e6");
    answer(&drill, "d4");
    finish(&drill, 4, 4);
}

TEST(a_missed_line_comes_back_before_the_rest_and_counts_once)
{
    Drill drill = drill_of(THREE_LINES, WHITE);
    answer(&drill, "e4");
    assert_int_equal(guess(&drill, "Bc4"), GUESS_WRONG);
    assert_int_equal(guess(&drill, "f4"), GUESS_WRONG);
    answer(&drill, "Nf3");
    go_on_to(&drill, "1. e4 c5");
    answer(&drill, "c3");
    go_on_to(&drill, "1. e4 e5");
    drill_show(&drill);
    go_on_to(&drill, "1. e4 e6");
    answer(&drill, "d4");
    go_on_to(&drill, "1. e4 e5");
    answer(&drill, "Nf3");
    assert_int_equal(drill.score.wrong_moves, 2);
    finish(&drill, 3, 4);
}

TEST(own_alternatives_are_asked_in_the_order_that_the_student_likes)
{
    Drill drill = drill_of("1. e4 (1. d4 d5 2. c4) (1. g4? d5 2. h3) e5 2. Nf3 *", WHITE);
    assert_int_equal(drill.line_count, 2);
    answer(&drill, "d4");
    answer(&drill, "c4");
    go_on_to(&drill, "");
    assert_int_equal(guess(&drill, "d4"), GUESS_ELSEWHERE);
    assert_false(drill.has_slipped);
    assert_int_equal(guess(&drill, "g4"), GUESS_FAULT);
    drill_free(&drill);
}

TEST(a_move_from_a_transposition_costs_nothing)
{
    Drill drill = drill_of("1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nf3) 2. c4 e6 3. Nc3 *", WHITE);
    answer(&drill, "d4");
    answer(&drill, "c4");
    assert_int_equal(guess(&drill, "Nf3"), GUESS_ELSEWHERE);
    assert_int_equal(drill.score.wrong_moves, 0);
    drill_free(&drill);
}

TEST(branches_with_nothing_to_ask_are_left_out)
{
    Drill drill = drill_of("1. e4 (1. d4) (1. -- e5) c5 2. Nf3 (2. c3 --) *", BLACK);
    assert_visible(&drill, "1. e4");
    answer(&drill, "c5");
    finish(&drill, 1, 1);
}

TEST(a_game_keeps_to_its_main_line_whatever_the_annotator_thinks)
{
    Drill drill = drill_of("[White \"A\"]\n[Black \"B\"]\n1. f3? (1. e4) e5 (1... d5 2. d4) "
                           "2. g4?? Qh4# 0-1",
                           WHITE);
    assert_int_equal(guess(&drill, "e4"), GUESS_ELSEWHERE);
    answer(&drill, "f3");
    drill_take_hint(&drill);
    answer(&drill, "g4");
    finish(&drill, 1, 2);
}

TEST(another_mate_is_right)
{
    Drill drill = drill_of(BACK_RANK "1. Ra8# *", WHITE);
    answer(&drill, "Re8");
    assert_visible(&drill, "1. Re8#");
    finish(&drill, 1, 1);
}

TEST(a_puzzle_needs_one_solution_against_every_defence)
{
    Drill drill = drill_of(BACK_RANK "1. h3 (1. g3 h6 (1... g6 2. Kg2) 2. h4) h6 2. g4 *", WHITE);
    answer(&drill, "g3");
    answer(&drill, "h4");
    go_on_to(&drill, "1. g3 g6");
    answer(&drill, "Kg2");
    finish(&drill, 3, 3);
}

TEST(a_comment_waits_for_the_last_line_through_it)
{
    Drill drill = drill_of("1. e4 {c3 meets c5} e5 {Nf3} (1... c5 2. c3) 2. Nf3 {Good} *", WHITE);
    answer(&drill, "e4");
    assert_visible(&drill, "1. e4 e5");
    answer(&drill, "Nf3");
    assert_visible(&drill, "1. e4 e5 {Nf3} 2. Nf3 {Good}");
    go_on_to(&drill, "1. e4 c5");
    answer(&drill, "c3");
    assert_visible(&drill, "1. e4 {c3 meets c5} 1... c5 2. c3");
    drill_free(&drill);
}

static int set_up(void **state UNUSED)
{
    chess_init();
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kind_follows_the_start_and_the_tags),
        cmocka_unit_test(every_branch_is_asked_from_its_first_new_move),
        cmocka_unit_test(a_missed_line_comes_back_before_the_rest_and_counts_once),
        cmocka_unit_test(own_alternatives_are_asked_in_the_order_that_the_student_likes),
        cmocka_unit_test(a_move_from_a_transposition_costs_nothing),
        cmocka_unit_test(branches_with_nothing_to_ask_are_left_out),
        cmocka_unit_test(a_game_keeps_to_its_main_line_whatever_the_annotator_thinks),
        cmocka_unit_test(another_mate_is_right),
        cmocka_unit_test(a_puzzle_needs_one_solution_against_every_defence),
        cmocka_unit_test(a_comment_waits_for_the_last_line_through_it),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
