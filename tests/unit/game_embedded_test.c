/* Commands embedded in comments. */
#include "game/embedded.h"
#include "support/short_game.h"

static void set_comment(const char *text)
{
    game_set_comment(&game, first_move, COMMENT_AFTER, slice_of(text));
}

static void assert_comment(const char *expected)
{
    assert_string_equal(game_comment(&game, first_move, COMMENT_AFTER), expected);
}

static void assert_prose(const char *comment, const char *expected)
{
    Buffer prose = {0};
    embedded_add_prose(comment, &prose);
    assert_string_equal(buffer_text(&prose), expected);
    buffer_free(&prose);
}

TEST(prose_is_what_commands_leave)
{
    assert_prose("[%clk 0:05:00] Best [%eval 0.3] by test [%x]", "Best by test");
    assert_prose("One [%clk 1]\nTwo", "One\nTwo");
    assert_prose("[%clk 1]", "");
    assert_prose("[% a] [%5] [%open [sic]", "[% a] [%5] [%open [sic]");
}

TEST(new_prose_keeps_the_commands_that_it_does_not_give)
{
    set_comment("Old [%clk 0:05:00] words [%eval 0.3]");
    embedded_set_prose(&game, first_move, COMMENT_AFTER,
                       slice_of("One\nline\n\n\nTwo [%eval 1]\n"));
    assert_comment("[%clk 0:05:00] One line\nTwo [%eval 1]");
}

TEST(a_command_is_added_replaced_in_place_and_removed)
{
    set_comment("[%a 1] Text [%a 2]");
    embedded_set(&game, first_move, "a", slice_of("3"));
    embedded_set(&game, first_move, "ab", slice_of("4"));
    assert_comment("[%a 3] Text [%ab 4]");
    assert_true(embedded_remove(&game, first_move, COMMENT_AFTER, "a"));
    assert_false(embedded_remove(&game, first_move, COMMENT_AFTER, "a"));
    assert_comment("Text [%ab 4]");
}

TEST(unread_moves_are_neither_edited_nor_taken_for_commands)
{
    Milliseconds left = 0;
    set_comment("Old\nUnread: 1... Ke4 ([%clk 0:01:00])\n2. d4");
    assert_false(embedded_clock(&game, first_move, &left));
    embedded_set_clock(&game, first_move, 2000);
    embedded_set_prose(&game, first_move, COMMENT_AFTER, slice_of("New"));
    assert_comment("[%clk 0:00:02] New\nUnread: 1... Ke4 ([%clk 0:01:00])\n2. d4");
    assert_prose(game_comment(&game, first_move, COMMENT_AFTER),
                 "New\nUnread: 1... Ke4 ([%clk 0:01:00])\n2. d4");
}

TEST(clock_times_are_read_in_every_length)
{
    static const struct {
        const char *comment;
        Milliseconds left; /* -1 if it is no time */
    } CASES[] = {
        {"[%clk 1:02:03]", 3723000}, {"[%clk 2:03.45]", 123450},
        {"[%clk 7]", 7000},          {"[%clk]", -1},
        {"[%clk 1:2:3:4]", -1},      {"[%clk -0:01]", -1},
        {"[%clk 1::2]", -1},         {"[%clk soon]", -1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Milliseconds left = 0;
        set_comment(CASES[i].comment);
        left = embedded_clock(&game, first_move, &left) ? left : -1;
        assert_that(left == CASES[i].left, "%s gave %ld", CASES[i].comment, (long)left);
    }
}

TEST(evaluations_are_read_and_written)
{
    static const struct {
        const char *comment;
        const char *written; /* NULL if it is no evaluation */
    } CASES[] = {
        {"[%eval 0.3]", "[%eval 0.30]"},
        {"[%eval -0.05,22]", "[%eval -0.05]"},
        {"[%eval +12]", "[%eval 12.00]"},
        {"[%eval #-3]", "[%eval #-3]"},
        {"[%eval]", NULL},
        {"[%eval #]", NULL},
        {"[%eval 1e9]", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Evaluation evaluation;
        set_comment(CASES[i].comment);
        bool is_read = embedded_evaluation(&game, first_move, &evaluation);
        assert_that(is_read == (CASES[i].written != NULL), "%s", CASES[i].comment);
        if (is_read) {
            embedded_set_evaluation(&game, first_move, evaluation);
            assert_comment(CASES[i].written);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(prose_is_what_commands_leave),
        game_test(new_prose_keeps_the_commands_that_it_does_not_give),
        game_test(a_command_is_added_replaced_in_place_and_removed),
        game_test(unread_moves_are_neither_edited_nor_taken_for_commands),
        game_test(clock_times_are_read_in_every_length),
        game_test(evaluations_are_read_and_written),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
