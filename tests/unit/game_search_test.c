/* Searching a game. */
#include "config.h"

#include <stdlib.h>

#include "game/line.h"
#include "game/search.h"
#include "support/play.h"

static const char PGN[] = "{A Réti, almost} 1. Nf3 d5 ({Or the RETI proper} 1... Nf6 2. c4) "
                          "2. c4?! {A [%clk 0:05:00] gambit} dxc4?? *";

/* `expected` is the matching moves, each followed by a semicolon. */
static void assert_found(const char *text, Language language, const char *expected)
{
    Game game = game_of(PGN);
    Matches matches = search_game(&game, ROOT_NODE, slice_of(text), language);
    Buffer found = {0};
    for (size_t i = 0; i < matches.count; i++) {
        NodeId node = matches.nodes[i];
        buffer_printf(&found, "%s;",
                      node == ROOT_NODE ? "start"
                                        : line_numbered_move(&game, node, LANGUAGE_ENGLISH).text);
    }
    assert_string_equal(buffer_text(&found), expected);
    buffer_free(&found);
    free(matches.nodes);
    game_free(&game);
}

TEST(comments_match_whatever_their_case_and_accents)
{
    assert_found("ALMOST", LANGUAGE_ENGLISH, "start;");
#ifdef HAVE_UTF8PROC
    assert_found("reti", LANGUAGE_ENGLISH, "start;1... Nf6;");
#endif
}

TEST(commands_are_not_searched_and_part_no_words)
{
    assert_found("clk", LANGUAGE_ENGLISH, "");
    assert_found("a gambit", LANGUAGE_ENGLISH, "2. c4;");
}

TEST(moves_match_with_their_numbers_and_glyphs_in_written_order)
{
    assert_found("c4", LANGUAGE_ENGLISH, "2. c4;2. c4;2... dxc4;");
    assert_found("1... d5", LANGUAGE_ENGLISH, "1... d5;");
    assert_found("??", LANGUAGE_ENGLISH, "2... dxc4;");
}

TEST(moves_are_spelled_in_the_users_language)
{
    assert_found("Sf", LANGUAGE_GERMAN, "1. Nf3;1... Nf6;");
    assert_found("Nf", LANGUAGE_GERMAN, "");
}

TEST(the_matches_before_the_starting_point_are_counted)
{
    Game game = game_of(PGN);
    Matches matches =
        search_game(&game, line_end(&game, ROOT_NODE), slice_of("c4"), LANGUAGE_ENGLISH);
    assert_int_equal(matches.before, 2);
    free(matches.nodes);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_match_whatever_their_case_and_accents),
        cmocka_unit_test(commands_are_not_searched_and_part_no_words),
        cmocka_unit_test(moves_match_with_their_numbers_and_glyphs_in_written_order),
        cmocka_unit_test(moves_are_spelled_in_the_users_language),
        cmocka_unit_test(the_matches_before_the_starting_point_are_counted),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
