/* Mending one move of a game. */
#include "game/replace.h"
#include "support/play.h"

static Replacement replace_ply(Game *game, size_t ply, const char *text)
{
    NodeId node = ROOT_NODE;
    for (size_t i = 0; i < ply; i++) {
        node = game_node(game, node)->child;
    }
    Position before = line_position(game, game_node(game, node)->parent);
    return replace_move(game, node, move_of(&before, text), LANGUAGE_ENGLISH);
}

/* `ply` counts from 1. */
static Replacement assert_replaced(const char *pgn, size_t ply, const char *move,
                                   const char *expected)
{
    Game game = game_of(pgn);
    Replacement replacement = replace_ply(&game, ply, move);
    assert_movetext(&game, expected);
    game_free(&game);
    return replacement;
}

TEST(later_moves_keep_their_annotations_and_variations)
{
    Replacement replacement =
        assert_replaced("1. e4 e6 {A} (1... c5) 2. Nf3! Nc6 (2... d5 {B}) *", 2, "e5",
                        "1. e4 e5 {A} (1... c5) 2. Nf3 $1 Nc6 (2... d5 {B})");
    assert_int_equal(replacement.lost_count, 0);
}

TEST(a_move_is_replayed_between_its_squares_or_else_as_written)
{
    assert_replaced("1. e4 e5 2. Nf3 a6 3. Ne5 *", 2, "e6", "1. e4 e6 2. Nf3 a6 3. Ne5");
    assert_replaced("1. Nf3 a6 2. Ng5 *", 1, "Nh3", "1. Nh3 a6 2. Ng5");
}

TEST(illegal_moves_become_text_with_all_that_hangs_on_them)
{
    Replacement replacement = assert_replaced(
        "1. e4 e5 2. Bc4! {Aim [%clk 0:01:00]} (2. d4) Nf6 *", 1, "c3",
        "1. c3 e5 {No longer legal: 2. Bc4! \"Aim (clk 0:01:00)\" ( 2. d4 ) 2... Nf6}");
    assert_true(replacement.is_line_broken);
    assert_int_equal(replacement.lost_count, 3);
    assert_string_equal(replacement.first_lost.text, "2. Bc4");
}

TEST(an_illegal_variation_leaves_the_line_whole)
{
    Replacement replacement = assert_replaced("1. e4 e5 2. Nf3 (2. Bc4) (2. d4) *", 1, "c3",
                                              "1. c3 e5 {No longer legal: 2. Bc4} 2. Nf3 (2. d4)");
    assert_false(replacement.is_line_broken);
    assert_int_equal(replacement.lost_count, 1);
}

TEST(unread_moves_are_played_once_they_are_legal)
{
    Replacement replacement = assert_replaced("1. d4 e5 {A} 2. Bc4!? Nf6 3.Nf3 Bc5 4. 0-0 *", 1,
                                              "e4", "1. e4 e5 {A} 2. Bc4 $5 Nf6 3. Nf3 Bc5 4. O-O");
    assert_int_equal(replacement.resumed_count, 5);
    assert_replaced("1. d4 e5 2. Bc4 Ke3 3. Nf3 *", 1, "e4",
                    "1. e4 e5 2. Bc4 {Unread: 2... Ke3 3. Nf3}");
    assert_replaced("1. d4 e5 2. Bc4 Nf6 *", 1, "c3", "1. c3 e5 {Unread: 2. Bc4 Nf6}");
}

TEST(an_unread_variation_does_not_become_the_game)
{
    assert_replaced("1. d4 {Unread: 1. e5} *", 1, "e4", "1. e4 {Unread: 1. e5}");
}

TEST(a_second_replacement_brings_back_what_the_first_lost)
{
    Game game = game_of("1. e4 e5 2. Bc4 Nf6 *");
    replace_ply(&game, 1, "d4");
    replace_ply(&game, 1, "e3");
    assert_movetext(&game, "1. e3 e5 2. Bc4 Nf6");
    game_free(&game);
}

TEST(a_lost_line_comes_back_before_a_variation_that_was_lost_earlier)
{
    Game game = game_of("1. e4 e5 2. Nf3 (2. Bc4) Nc6 *");
    replace_ply(&game, 1, "c3");
    replace_ply(&game, 1, "f3");
    replace_ply(&game, 1, "e4");
    assert_movetext(&game, "1. e4 e5 {No longer legal: 2. Bc4} 2. Nf3 Nc6");
    game_free(&game);
}

TEST(an_unread_variation_does_not_hold_up_the_unread_game)
{
    assert_replaced("1. d4 e5 (1... Ke3) 2. Bc4 Nf6 *", 1, "e4",
                    "1. e4 e5 {Unread: 1... Ke3} 2. Bc4 Nf6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_moves_keep_their_annotations_and_variations),
        cmocka_unit_test(a_move_is_replayed_between_its_squares_or_else_as_written),
        cmocka_unit_test(illegal_moves_become_text_with_all_that_hangs_on_them),
        cmocka_unit_test(an_illegal_variation_leaves_the_line_whole),
        cmocka_unit_test(unread_moves_are_played_once_they_are_legal),
        cmocka_unit_test(an_unread_variation_does_not_become_the_game),
        cmocka_unit_test(a_second_replacement_brings_back_what_the_first_lost),
        cmocka_unit_test(a_lost_line_comes_back_before_a_variation_that_was_lost_earlier),
        cmocka_unit_test(an_unread_variation_does_not_hold_up_the_unread_game),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
