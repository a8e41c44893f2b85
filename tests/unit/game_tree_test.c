/* The tree of moves: building, editing, walking, and questions about a line. */
#include "game/edit.h"
#include "game/line.h"
#include "game/walk.h"
#include "support/play.h"

typedef enum { WHOLE_TREE, MAIN_LINE, SKIP_VARIATIONS } Extent;

static void assert_walk(const Game *game, Extent extent, const char *expected)
{
    Buffer text = {0};
    Walk walk = walk_start(game, LANGUAGE_ENGLISH, extent == MAIN_LINE);
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step == WALK_MOVE) {
            buffer_printf(&text, "%s ", walk.san.text);
        } else {
            buffer_add(&text, step == WALK_OPEN_VARIATION ? "( " : ") ");
        }
        if (step == WALK_OPEN_VARIATION && extent == SKIP_VARIATIONS) {
            walk_skip_variation(&walk);
        }
    }
    assert_slice_equal(slice_trim(buffer_slice(&text)), expected);
    walk_free(&walk);
    buffer_free(&text);
}

/* The nodes of sample_game(), in the order in which they are added. */
enum { E4 = 1, E5, NF3, C5, NC3, C3, E6 };

#define SAMPLE "e4 e5 ( c5 Nc3 ( c3 ) ) ( e6 ) Nf3"

static Game sample_game(void)
{
    Game game = game_new();
    add_moves(&game, ROOT_NODE, "e4 e5 Nf3");
    add_moves(&game, E4, "c5 Nc3");
    add_moves(&game, C5, "c3");
    add_moves(&game, E4, "e6");
    return game;
}

TEST(a_walk_visits_a_move_then_its_alternatives_then_the_reply)
{
    Game game = sample_game();
    assert_walk(&game, WHOLE_TREE, SAMPLE);
    assert_walk(&game, MAIN_LINE, "e4 e5 Nf3");
    assert_walk(&game, SKIP_VARIATIONS, "e4 e5 ( ) ( ) Nf3");
    game_free(&game);
}

TEST(a_walk_knows_the_position_and_number_of_each_move)
{
    Game game = sample_game();
    Walk walk = walk_start(&game, LANGUAGE_ENGLISH, false);
    size_t visited = 0;
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step == WALK_MOVE) {
            Position after = line_position(&game, walk.node);
            assert_true(position_repeats(walk_position(&walk), &after));
            assert_int_equal(walk.mover, opponent_of(after.turn));
            assert_int_equal(walk.move_number, (line_length(&game, walk.node) + 1) / 2);
            visited++;
        }
    }
    assert_int_equal(visited, 7);
    walk_free(&walk);
    game_free(&game);
}

TEST(variations_may_nest_deeper_than_any_call_stack)
{
    enum { DEPTH = 100000 };
    Game game = game_new();
    NodeId node = ROOT_NODE;
    for (int i = 0; i < DEPTH; i++) {
        node = game_add_alternative(&game, game_add_move(&game, node, NULL_MOVE), NULL_MOVE);
    }

    size_t deepest = 0;
    Walk walk = walk_start(&game, LANGUAGE_ENGLISH, false);
    while (walk_next(&walk) != WALK_END) {
        deepest = walk.depth > deepest ? walk.depth : deepest;
    }
    assert_int_equal(deepest, DEPTH);
    walk_free(&walk);
    game_free(&game);
}

TEST(deleting_a_move_promotes_its_first_alternative)
{
    Game game = sample_game();
    edit_delete(&game, E5);
    assert_walk(&game, WHOLE_TREE, "e4 c5 ( e6 ) Nc3 ( c3 )");
    edit_delete(&game, E6);
    assert_walk(&game, WHOLE_TREE, "e4 c5 Nc3 ( c3 )");
    edit_delete(&game, E4);
    assert_true(game_is_blank(&game));
    game_free(&game);
}

TEST(alternatives_can_be_reordered)
{
    Game game = sample_game();
    edit_make_first(&game, E5);
    assert_walk(&game, WHOLE_TREE, SAMPLE);
    edit_make_first(&game, E6);
    assert_walk(&game, WHOLE_TREE, "e4 e6 ( e5 Nf3 ) ( c5 Nc3 ( c3 ) )");
    edit_swap_with_next(&game, E5);
    edit_swap_with_next(&game, NC3);
    assert_walk(&game, WHOLE_TREE, "e4 e6 ( c5 c3 ( Nc3 ) ) ( e5 Nf3 )");
    game_free(&game);
}

TEST(cutting_removes_every_continuation_but_not_from_a_clone)
{
    Game game = sample_game();
    Game clone = game_clone(&game);
    edit_cut_after(&game, E4);
    assert_walk(&game, WHOLE_TREE, "e4");
    game_free(&game);

    add_moves(&clone, NF3, "Nc6");
    assert_walk(&clone, WHOLE_TREE, SAMPLE " Nc6");
    game_free(&clone);
}

TEST(a_node_knows_its_place_in_the_tree)
{
    Game game = sample_game();
    assert_int_equal(line_end(&game, ROOT_NODE), NF3);
    assert_int_equal(line_end(&game, C5), NC3);
    assert_int_equal(line_variation_start(&game, NF3), NO_NODE);
    assert_int_equal(line_variation_start(&game, NC3), C5);
    assert_int_equal(line_variation_start(&game, C3), C3);
    assert_int_equal(line_previous_sibling(&game, E6), C5);
    assert_int_equal(line_previous_sibling(&game, E5), NO_NODE);
    assert_int_equal(game_find_move(&game, E4, game_node(&game, E6)->move), E6);
    assert_int_equal(game_find_move(&game, E5, game_node(&game, E6)->move), NO_NODE);
    game_free(&game);
}

TEST(moves_are_numbered_from_the_starting_position)
{
    Game game = game_new();
    game.start = position_of("4k3/8/8/8/8/8/8/R3K3 b - - 0 14");
    NodeId black = add_moves(&game, ROOT_NODE, "Kd7");
    NumberedMove first = line_numbered_move(&game, black, LANGUAGE_ENGLISH);
    NumberedMove second =
        line_numbered_move(&game, add_moves(&game, black, "Ra7"), LANGUAGE_GERMAN);
    assert_string_equal(first.text, "14... Kd7");
    assert_string_equal(second.text, "15. Ta7+");
    game_free(&game);
}

TEST(repetitions_are_counted_along_one_line_and_need_not_be_consecutive)
{
    Game game = game_new();
    NodeId second = add_moves(&game, ROOT_NODE, "Nf3 Nf6 Ng1 Ng8");
    NodeId third = add_moves(&game, second, "Nc3 Nc6 Nb1 Nb8");
    NodeId fifth = add_moves(&game, third, "Nh3 Nh6 Ng1 Ng8 Na3 Na6 Nb1 Nb8");
    NodeId elsewhere = add_moves(&game, ROOT_NODE, "Nc3 Nc6 Nb1 Nb8");

    assert_int_equal(line_ending(&game, second), ENDING_NONE);
    assert_int_equal(line_ending(&game, third), ENDING_THREEFOLD);
    assert_int_equal(line_ending(&game, fifth), ENDING_FIVEFOLD);
    assert_int_equal(line_ending(&game, elsewhere), ENDING_NONE);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_visits_a_move_then_its_alternatives_then_the_reply),
        cmocka_unit_test(a_walk_knows_the_position_and_number_of_each_move),
        cmocka_unit_test(variations_may_nest_deeper_than_any_call_stack),
        cmocka_unit_test(deleting_a_move_promotes_its_first_alternative),
        cmocka_unit_test(alternatives_can_be_reordered),
        cmocka_unit_test(cutting_removes_every_continuation_but_not_from_a_clone),
        cmocka_unit_test(a_node_knows_its_place_in_the_tree),
        cmocka_unit_test(moves_are_numbered_from_the_starting_position),
        cmocka_unit_test(repetitions_are_counted_along_one_line_and_need_not_be_consecutive),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
