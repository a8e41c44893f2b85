/* Comments, glyphs and tags. */
#include "game/edit.h"
#include "game/tags.h"
#include "support/short_game.h"

static void comment(CommentPlace place, const char *text)
{
    game_add_comment(&game, first_move, place, slice_of(text));
}

static void set_tag(const char *name, const char *value)
{
    game_set_tag(&game, slice_of(name), slice_of(value));
}

static void assert_nags(const char *expected)
{
    Buffer text = {0};
    const Node *node = game_node(&game, first_move);
    for (size_t i = 0; i < node->nag_count; i++) {
        buffer_printf(&text, "%s ", nag_format(node->nags[i], true).text);
    }
    assert_slice_equal(slice_trim(buffer_slice(&text)), expected);
    buffer_free(&text);
}

TEST(a_comment_is_reflowed_and_keeps_its_paragraphs)
{
    comment(COMMENT_AFTER, "  Best\r\n by\ttest. \n \n\nOr so\x1B they say. ");
    comment(COMMENT_AFTER, " \n ");
    assert_string_equal(game_comment(&game, first_move, COMMENT_AFTER),
                        "Best by test.\nOr so␛ they say.");
}

TEST(comments_and_tags_written_in_turn_stay_apart)
{
    comment(COMMENT_AFTER, "one");
    comment(COMMENT_BEFORE, "before");
    comment(COMMENT_AFTER, "two");
    set_tag("Event", "Casual game");
    comment(COMMENT_AFTER, "three");
    assert_string_equal(game_comment(&game, first_move, COMMENT_AFTER), "one\ntwo\nthree");
    assert_string_equal(game_comment(&game, first_move, COMMENT_BEFORE), "before");
    assert_string_equal(game_tag(&game, "Event"), "Casual game");
}

TEST(setting_a_comment_replaces_or_clears_it)
{
    comment(COMMENT_AFTER, "old");
    game_set_comment(&game, first_move, COMMENT_AFTER, slice_of("one\ntwo"));
    assert_string_equal(game_comment(&game, first_move, COMMENT_AFTER), "one\ntwo");
    game_set_comment(&game, first_move, COMMENT_AFTER, slice_of(""));
    assert_string_equal(game_comment(&game, first_move, COMMENT_AFTER), "");
}

TEST(a_closing_brace_cannot_get_into_a_comment)
{
    comment(COMMENT_AFTER, "a {b} c");
    assert_string_equal(game_comment(&game, first_move, COMMENT_AFTER), "a (b) c");
}

TEST(a_glyph_replaces_its_rivals_and_toggles_itself)
{
    edit_toggle_nag(&game, first_move, NAG_NOVELTY);
    edit_toggle_nag(&game, first_move, 16);
    edit_toggle_nag(&game, first_move, NAG_GOOD);
    assert_nags("! +/- N");
    edit_toggle_nag(&game, first_move, NAG_BLUNDER);
    edit_toggle_nag(&game, first_move, 19);
    edit_toggle_nag(&game, first_move, NAG_NOVELTY);
    assert_nags("?? -+");
}

TEST(a_full_move_refuses_new_glyphs_only)
{
    for (int i = 0; i < MOST_NAGS; i++) {
        assert_true(game_add_nag(&game, first_move, (Nag)(50 + i)));
    }
    assert_true(game_add_nag(&game, first_move, 50));
    assert_false(edit_toggle_nag(&game, first_move, NAG_GOOD));
    assert_int_equal(game_node(&game, first_move)->nag_count, MOST_NAGS);
}

TEST(every_symbol_is_read_back_as_its_glyph)
{
    for (size_t i = 0; i < NAG_TABLE_COUNT * 2; i++) {
        NagText text = nag_format(NAG_TABLE[i / 2].nag, i % 2 == 0);
        Nag nag = 0;
        assert_that(nag_parse(slice_of(text.text), &nag) && nag == NAG_TABLE[i / 2].nag, "%s",
                    text.text);
    }
}

TEST(a_glyph_is_a_whole_symbol_or_a_number_up_to_255)
{
    Nag nag = 0;
    assert_true(nag_parse(slice_of("$255"), &nag));
    assert_int_equal(nag, 255);
    assert_false(nag_parse(slice_of("$256"), &nag));
    assert_false(nag_parse(slice_of("!!!"), &nag));
    assert_false(nag_parse(slice_of(""), &nag));

    assert_int_equal(nag_match_symbol(slice_of("!? e5"), &nag), 2);
    assert_int_equal(nag, NAG_INTERESTING);
    assert_int_equal(nag_match_symbol(slice_of("Nf3"), &nag), 0);
}

TEST(tags_are_replaced_in_place_and_removed_in_order)
{
    set_tag("Event", "?");
    set_tag("Site", "Paris");
    set_tag("Date", "????.??.??");
    set_tag("Site", " New\nYork ");
    game_remove_tag(&game, slice_of("Event"));

    assert_int_equal(game.tag_count, 2);
    assert_slice_equal(game_tag_name(&game, 0), "Site");
    assert_string_equal(game_known_tag(&game, "Site"), "New York");
    assert_null(game_known_tag(&game, "Date"));
    assert_null(game_tag(&game, "Event"));
}

TEST(tag_names_are_checked_and_well_known_ones_respelled)
{
    assert_true(tag_name_is_valid(slice_of("White_Team2")));
    assert_false(tag_name_is_valid(slice_of("_White")));
    assert_false(tag_name_is_valid(slice_of("White Team")));
    assert_false(tag_name_is_valid(slice_of("")));
    assert_slice_equal(tag_standard_name(slice_of("fen")), "FEN");
    assert_slice_equal(tag_standard_name(slice_of("mine")), "mine");
}

TEST(the_result_lives_in_its_tag)
{
    game_set_result(&game, RESULT_DRAW);
    assert_string_equal(game_tag(&game, "Result"), "1/2-1/2");
    assert_int_equal(game_result(&game), RESULT_DRAW);
    set_tag("Result", "adjourned");
    assert_int_equal(game_result(&game), RESULT_UNKNOWN);
}

TEST(the_tags_follow_the_starting_position)
{
    game_reset(&game);
    Position shuffled = position_chess960(CHESS960_ORDINARY);
    game_set_start(&game, &shuffled);
    assert_string_equal(game_tag(&game, "SetUp"), "1");
    assert_string_equal(game_tag(&game, "FEN"), START_FEN);
    assert_string_equal(game_tag(&game, "Variant"), "Chess960");

    game_set_start(&game, position_initial());
    assert_int_equal(game.tag_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(a_comment_is_reflowed_and_keeps_its_paragraphs),
        game_test(comments_and_tags_written_in_turn_stay_apart),
        game_test(setting_a_comment_replaces_or_clears_it),
        game_test(a_closing_brace_cannot_get_into_a_comment),
        game_test(a_glyph_replaces_its_rivals_and_toggles_itself),
        game_test(a_full_move_refuses_new_glyphs_only),
        game_test(every_symbol_is_read_back_as_its_glyph),
        game_test(a_glyph_is_a_whole_symbol_or_a_number_up_to_255),
        game_test(tags_are_replaced_in_place_and_removed_in_order),
        game_test(tag_names_are_checked_and_well_known_ones_respelled),
        game_test(the_result_lives_in_its_tag),
        game_test(the_tags_follow_the_starting_position),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
