/* The standard endings, and how play towards a goal is judged. */
#include "chess/movegen.h"
#include "game/line.h"
#include "game/tags.h"
#include "support/play.h"
#include "train/endgames.h"
#include "train/kbnk.h"
#include "train/kpk.h"
#include "train/mate_search.h"

#define QUEEN_MATE "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"
#define KEY_SQUARES "5k2/8/8/8/1P6/8/8/3K4 w - - 0 1"
#define STRAIGHT_BACK "8/8/8/8/3k4/4p3/4K3/8 w - - 0 1"
#define WRONG_BISHOP "8/8/3b4/8/6kp/8/8/4K3 w - - 0 1"
#define BISHOPS_PAWN "6K1/5P2/6q1/8/2k5/8/8/8 w - - 0 1"
#define LUCENA "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1"
#define PHILIDOR "4k3/7R/r7/3KP3/8/8/8/8 b - - 0 1"
#define MATE_IN_TWO "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
#define MATE_IN_THREE "r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1"

static const Goal WIN = {GOAL_WIN, 0};
static const Goal HOLD = {GOAL_HOLD, 0};

static Goal mate_in(int moves)
{
    return (Goal){GOAL_MATE, moves};
}

static Evaluation centipawns(int value)
{
    return (Evaluation){false, value};
}

static Evaluation mate_score(int moves)
{
    return (Evaluation){true, moves};
}

static Game game_from(const char *fen, const char *moves)
{
    Game game = game_new();
    game.start = position_of(fen);
    add_moves(&game, ROOT_NODE, moves);
    return game;
}

static GoalState state_after(Goal goal, const char *fen, const char *moves)
{
    Game game = game_from(fen, moves);
    GoalState state = goal_state(goal, &game, line_end(&game, ROOT_NODE));
    game_free(&game);
    return state;
}

static bool slips(Goal goal, const char *fen, const char *moves, Evaluation before,
                  Evaluation after)
{
    Game game = game_from(fen, moves);
    bool has_slipped = goal_slips(goal, &game, line_end(&game, ROOT_NODE), before, after);
    game_free(&game);
    return has_slipped;
}

static bool is_lost(Goal goal, const char *fen, const char *moves, Evaluation score)
{
    Game game = game_from(fen, moves);
    bool has_gone = goal_is_lost(goal, &game, line_end(&game, ROOT_NODE), score);
    game_free(&game);
    return has_gone;
}

static void assert_known_move(Goal goal, const char *fen, const char *moves, const char *suggested,
                              const char *expected)
{
    Game game = game_from(fen, moves);
    NodeId node = line_end(&game, ROOT_NODE);
    Position position = line_position(&game, node);
    Move move = goal_known_move(goal, &game, node, move_of(&position, suggested));
    game_free(&game);
    assert_that(move == move_of(&position, expected), "%s: expected %s for %s", fen, expected,
                suggested);
}

TEST(every_ending_is_legal_and_open)
{
    for (size_t i = 0; i < ENDGAME_COUNT; i++) {
        const Endgame *ending = &ENDGAMES[i];
        Goal goal = {ending->goal, 0};
        Evaluation fitting = centipawns(goal.kind == GOAL_WIN ? 500 : 0);
        assert_true(goal.kind == GOAL_WIN || goal.kind == GOAL_HOLD);
        assert_that(state_after(goal, ending->fen, "") == GOAL_OPEN, "%s is over", ending->name);
        assert_that(!is_lost(goal, ending->fen, "", fitting), "%s is lost", ending->name);
    }
}

TEST(names_are_unique_and_texts_fit)
{
    for (size_t i = 0; i < ENDGAME_COUNT; i++) {
        const Endgame *ending = &ENDGAMES[i];
        assert_that(strlen(ending->name) <= 26 && strlen(ending->idea) <= 150, "%s is too long",
                    ending->name);
        for (size_t j = 0; j < i; j++) {
            assert_string_not_equal(ending->name, ENDGAMES[j].name);
        }
    }
}

TEST(goals_are_read_from_epd)
{
    static const struct {
        const char *operations;
        int moves;
    } CASES[] = {
        {"dm 3;", 3},   {"id \"x\"; dm 12;", 12}, {"bm #2;", 2},       {"bm M3;", 3},
        {"bm +M4;", 4}, {"bm Qh5; dm 3;", 0},     {"bm #-2;", 0},      {"bm -M2;", 0},
        {"dm 0;", 0},   {"dm many;", 0},          {"id \"dm 3\";", 0}, {"dm 99999999999;", 0},
    };
    Game game = game_new();
    assert_int_equal(goal_of(&game).kind, GOAL_NONE);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        game_set_tag(&game, slice_of("EPD"), slice_of(CASES[i].operations));
        Goal goal = goal_of(&game);
        GoalKind kind = CASES[i].moves > 0 ? GOAL_MATE : GOAL_NONE;
        assert_that(goal.kind == kind && goal.moves == CASES[i].moves, "%s", CASES[i].operations);
    }
    game_free(&game);
}

TEST(mates_and_draws_decide)
{
    static const char REPEATS[] = "Qg2 Kh7 Qg1 Kh8 Qg2 Kh7 Qg1 Kh8";
    static const char LAST_MOVE[] = "7k/8/5K2/8/8/8/8/6Q1 w - - 99 80";
    assert_int_equal(state_after(WIN, QUEEN_MATE, "Qg7#"), GOAL_REACHED);
    assert_int_equal(state_after(WIN, QUEEN_MATE, "Qg6"), GOAL_MISSED);
    assert_int_equal(state_after(WIN, QUEEN_MATE, "Qg8+ Kxg8"), GOAL_MISSED);
    assert_int_equal(state_after(WIN, QUEEN_MATE, REPEATS), GOAL_MISSED);
    assert_int_equal(state_after(WIN, LAST_MOVE, "Qg2"), GOAL_MISSED);
    assert_int_equal(state_after(WIN, LAST_MOVE, "Qg7#"), GOAL_REACHED);
    assert_int_equal(state_after(HOLD, STRAIGHT_BACK, "Ke1 Kd3 Kd1 e2+ Ke1 Ke3"), GOAL_REACHED);
    assert_int_equal(state_after(HOLD, "1r4k1/R7/6PK/8/8/8/8/8 b - - 0 1", "Ra8 Rxa8#"),
                     GOAL_MISSED);
}

TEST(a_mate_must_come_in_time)
{
    assert_int_equal(state_after(mate_in(2), MATE_IN_TWO, "Ra6 bxa6"), GOAL_OPEN);
    assert_int_equal(state_after(mate_in(2), MATE_IN_TWO, "Ra6 bxa6 b7#"), GOAL_REACHED);
    assert_int_equal(state_after(mate_in(2), MATE_IN_TWO, "Ra2 a6 Ra3"), GOAL_MISSED);
}

TEST(a_win_ends_once_it_has_become_trivial)
{
    static const char PROMOTES[] = "8/4P3/3k4/8/8/8/8/K7 w - - 0 1";
    assert_int_equal(state_after(WIN, QUEEN_MATE, "Qg2 Kh7"), GOAL_OPEN);
    assert_int_equal(state_after(WIN, PROMOTES, "e8=Q"), GOAL_REACHED);
    assert_int_equal(state_after(WIN, "8/3kP3/8/8/8/8/8/K7 w - - 0 1", "e8=Q+"), GOAL_OPEN);
    assert_int_equal(state_after(WIN, "8/1P2k3/2K5/8/8/8/7r/3R4 w - - 0 1", "b8=Q Rh1"),
                     GOAL_REACHED);
}

TEST(a_hold_ends_when_nothing_is_left_or_after_twenty_moves)
{
    static const char NINETEEN_MOVES[] =
        "Rb6 Rg7 Rc6 Rh7 Rg6 Ra7 Rh6 Rb7 Rg6 Rc7 Rh6 Rg7 Ra6 Rb7 Rh6 Ra7 Rb6 Rc7 Ra6 Rg7 "
        "Rb6 Rg1 Ra6 Rg2 Rb6 Rg3 Ra6 Rg4 Rb6 Rh4 Ra6 Rh3 Rb6 Rh2 Ra6 Rh1 Rb6 Rf1";
    Game game = game_from(PHILIDOR, NINETEEN_MOVES);
    NodeId node = line_end(&game, ROOT_NODE);
    assert_int_equal(goal_state(HOLD, &game, node), GOAL_OPEN);
    assert_int_equal(goal_state(HOLD, &game, add_moves(&game, node, "Ra6")), GOAL_REACHED);
    game_free(&game);
    assert_int_equal(state_after(HOLD, "7k/8/8/8/8/8/Pp6/K7 w - - 0 1", "Kxb2"), GOAL_REACHED);
}

TEST(king_and_pawn_is_solved)
{
    static const struct {
        const char *fen;
        bool is_won;
    } CASES[] = {
        {"8/4k3/8/4K3/4P3/8/8/8 w - - 0 1", false}, {"8/4k3/8/4K3/4P3/8/8/8 b - - 0 1", true},
        {"8/8/8/4p3/4k3/8/4K3/8 w - - 0 1", true},  {"k7/8/1K6/P7/8/8/8/8 w - - 0 1", false},
        {"8/8/8/8/8/6k1/P7/7K w - - 0 1", true},    {"8/k1P5/2K5/8/8/8/8/8 w - - 0 1", true},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Position position = position_of(CASES[i].fen);
        assert_that((kpk_plies(&position) != NEVER_WON) == CASES[i].is_won, "%s", CASES[i].fen);
    }
}

TEST(bishop_and_knight_mate_with_no_help_from_the_engine)
{
    Game game = game_from("4kbn1/8/8/8/4K3/8/8/8 b - - 0 1", "");
    NodeId node = ROOT_NODE;
    while (goal_state(WIN, &game, node) == GOAL_OPEN) {
        Position position = line_position(&game, node);
        MoveList legal;
        movegen_legal(&position, &legal);
        node = game_add_move(&game, node, goal_known_move(WIN, &game, node, legal.moves[0]));
    }
    assert_int_equal(goal_state(WIN, &game, node), GOAL_REACHED);
    assert_int_equal(line_length(&game, node), kbnk_plies(&game.start));
    game_free(&game);
    assert_true(is_lost(WIN, "8/8/8/4k3/8/8/8/4KBN1 w - - 60 31", "", centipawns(2000)));
}

TEST(exact_knowledge_overrules_the_score)
{
    assert_true(slips(WIN, KEY_SQUARES, "Kd2", centipawns(300), centipawns(300)));
    assert_false(slips(WIN, KEY_SQUARES, "Kc2", centipawns(300), centipawns(0)));
    assert_true(slips(HOLD, STRAIGHT_BACK, "Kd1", centipawns(0), centipawns(0)));
    assert_false(slips(HOLD, STRAIGHT_BACK, "Ke1", centipawns(0), centipawns(-900)));
    assert_false(slips(HOLD, WRONG_BISHOP, "Kf2", centipawns(0), centipawns(-900)));
    assert_true(slips(WIN, QUEEN_MATE, "Qg8+", mate_score(1), centipawns(900)));
    assert_true(is_lost(WIN, KEY_SQUARES, "Kd2 Ke7", centipawns(300)));
}

TEST(scores_judge_the_rest)
{
    assert_true(slips(WIN, LUCENA, "Ra1", centipawns(400), centipawns(0)));
    assert_false(slips(WIN, LUCENA, "Rc4", centipawns(400), centipawns(200)));
    assert_true(slips(HOLD, PHILIDOR, "Rh6", centipawns(130), centipawns(2400)));
    assert_false(slips(HOLD, PHILIDOR, "Ra1", centipawns(130), centipawns(190)));
    assert_true(slips(WIN, LUCENA, "Ra1", centipawns(400), centipawns(100)));
    assert_false(slips(WIN, LUCENA, "Rc4", centipawns(150), centipawns(100)));
    assert_false(slips(HOLD, BISHOPS_PAWN, "Kh8", centipawns(0), centipawns(-450)));
    assert_true(is_lost(HOLD, PHILIDOR, "Ra1 Kd6", mate_score(9)));
}

TEST(no_move_slips_once_the_goal_has_gone)
{
    assert_false(slips(WIN, KEY_SQUARES, "Kd2 Ke7 Kc3", centipawns(0), centipawns(0)));
    assert_false(slips(mate_in(2), MATE_IN_THREE, "Ra6+", centipawns(0), centipawns(0)));
}

TEST(known_moves_replace_only_worse_ones)
{
    assert_known_move(WIN, KEY_SQUARES, "", "b5", "Kc2");
    assert_known_move(HOLD, STRAIGHT_BACK, "", "Kd1", "Ke1");
    assert_known_move(HOLD, STRAIGHT_BACK, "Kd1", "Ke4", "Kd3");
    assert_known_move(WIN, LUCENA, "", "Rc4", "Rc4");
    assert_known_move(mate_in(2), MATE_IN_TWO, "", "Rxa7+", "Ra6");
    assert_known_move(mate_in(3), MATE_IN_THREE, "Ra6+", "Rg7", "f6");
}

TEST(mates_are_proved_and_refuted)
{
    Position position = position_of(MATE_IN_THREE);
    assert_int_equal(mate_search(&position, WHITE, 3), PROOF_WIN);
    assert_int_equal(mate_search(&position, WHITE, 2), PROOF_NO_WIN);
    Position stalemate = position_of("7k/8/5KQ1/8/8/8/8/8 b - - 0 1");
    assert_int_equal(mate_search(&stalemate, WHITE, 2), PROOF_NO_WIN);
    Position start = position_of(START_FEN);
    assert_int_equal(mate_search(&start, WHITE, 99), PROOF_UNKNOWN);
}

TEST(a_move_slips_if_its_mate_is_too_slow)
{
    assert_true(slips(mate_in(1), QUEEN_MATE, "Qg2", mate_score(1), mate_score(1)));
    assert_true(slips(mate_in(3), MATE_IN_THREE, "Rxf7+", mate_score(3), centipawns(500)));
    assert_false(slips(mate_in(3), MATE_IN_THREE, "Ra6+", mate_score(3), centipawns(0)));
    assert_false(slips(mate_in(30), START_FEN, "e4", centipawns(0), centipawns(0)));
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ending_is_legal_and_open),
        cmocka_unit_test(names_are_unique_and_texts_fit),
        cmocka_unit_test(goals_are_read_from_epd),
        cmocka_unit_test(mates_and_draws_decide),
        cmocka_unit_test(a_mate_must_come_in_time),
        cmocka_unit_test(a_win_ends_once_it_has_become_trivial),
        cmocka_unit_test(a_hold_ends_when_nothing_is_left_or_after_twenty_moves),
        cmocka_unit_test(king_and_pawn_is_solved),
        cmocka_unit_test(bishop_and_knight_mate_with_no_help_from_the_engine),
        cmocka_unit_test(exact_knowledge_overrules_the_score),
        cmocka_unit_test(scores_judge_the_rest),
        cmocka_unit_test(no_move_slips_once_the_goal_has_gone),
        cmocka_unit_test(known_moves_replace_only_worse_ones),
        cmocka_unit_test(mates_are_proved_and_refuted),
        cmocka_unit_test(a_move_slips_if_its_mate_is_too_slow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
