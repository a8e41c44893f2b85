/* A database is right while it is only partly read. */
#include <unistd.h>

#include "db/loading.h"
#include "db/opening_tree.h"
#include "db/save.h"
#include "db/selection.h"
#include "db/unsaved.h"
#include "game/tags.h"
#include "support/play.h"
#include "support/scratch.h"

/* Several of the reader's blocks. */
enum { GAME_COUNT = 8000 };

static Buffer many_games(void)
{
    Buffer text = {0};
    for (int i = 1; i <= GAME_COUNT; i++) {
        buffer_printf(&text, "[Event \"%-80s\"]\n[Round \"%d\"]\n[Site \"%d\"]\n\n1. %s\n\n",
                      "Hastings", i, i % 1000, i % 4 == 0 ? "d4 d5 0-1" : "e4 e5 1-0");
    }
    return text;
}

static Database *begin_many_games(void)
{
    Buffer text = many_games();
    scratch_write("games.pgn", buffer_text(&text));
    buffer_free(&text);

    Error error;
    Database *database = database_begin("games.pgn", NULL, (ParseOptions){0}, &error);
    assert_non_null(database);
    assert_false(database_is_indexed(database));
    assert_in_range(database_count(database), 1, GAME_COUNT / 2);
    return database;
}

static void swap_in(Database *database, Change change)
{
    database_swap(database, &change);
    change_free(&change);
}

TEST(the_last_game_found_so_far_is_whole)
{
    Database *database = begin_many_games();
    swap_in(database, (Change){.id = 0, .kind = CHANGE_DELETED});
    database_index_to(database, 5000);
    assert_int_equal(database_count(database), 5000);

    Parser parser = parser_new((ParseOptions){0});
    Buffer bytes = {0};
    Error error;
    assert_true(database_load(database, database_id_at(database, 4999), &bytes, &parser, &error));
    assert_string_equal(game_tag(&parser.game, "Round"), "5001");
    assert_int_equal(parser.game.node_count, 3);
    assert_int_equal(parser.diagnostics.count, 0);
    parser_free(&parser);
    buffer_free(&bytes);
    database_free(database);
}

TEST(a_save_keeps_the_games_not_yet_read)
{
    Database *database = begin_many_games();
    Error error;
    assert_int_equal(database_save(database, "games.pgn", false, &error), SAVE_DONE);

    Buffer text = many_games();
    assert_file_holds("games.pgn", buffer_text(&text));
    buffer_free(&text);
    database_free(database);
}

TEST(an_added_game_comes_after_them)
{
    Database *database = begin_many_games();
    GameId id = database_new_id(database);
    swap_in(database, change_to(id, game_new()));
    assert_int_equal(database_index_of(database, id), GAME_COUNT);
    database_free(database);
}

TEST(unsaved_work_fits_the_whole_file)
{
    Database *database = begin_many_games();
    swap_in(database, (Change){.id = 3, .kind = CHANGE_DELETED});
    Buffer text = {0};
    Unsaved unsaved = {0};
    Error error;
    assert_true(unsaved_write(database, &text, &error));
    assert_true(unsaved_read(buffer_slice(&text), &unsaved, &error));

    database_index_all(database);
    assert_int_equal(unsaved.count, 1);
    assert_true(unsaved_fits(&unsaved, database));
    unsaved_free(&unsaved);
    buffer_free(&text);
    database_free(database);
}

TEST(a_file_that_is_cut_short_meanwhile_is_not_saved_over)
{
    Database *database = begin_many_games();
    assert_int_equal(truncate("games.pgn", 0), 0);

    Error error;
    assert_int_equal(database_save(database, "games.pgn", true, &error), SAVE_FAILED);
    assert_non_null(strstr(error.message, "another program changed it"));
    assert_null(database->path);
    assert_file_holds("games.pgn", "");
    assert_false(database_take_failure(database, &error));
    assert_int_equal(database_save(database, "rescued.pgn", false, &error), SAVE_DONE);
    database_free(database);
}

TEST(progress_rises_to_a_hundred)
{
    Database *database = begin_many_games();
    assert_in_range(loading_progress(database), 0, 20);
    size_t steps = 0;
    for (; !loading_is_complete(database); steps++) {
        assert_in_range(loading_progress(database), 0, 99);
        loading_advance(database, 0);
    }
    assert_true(steps > 1);
    assert_int_equal(loading_progress(database), 100);
    assert_int_equal(database->catalogue.count, GAME_COUNT);
    database_free(database);
}

TEST(parts_that_threads_catalogue_are_joined_in_order)
{
    Database *database = begin_many_games();
    loading_advance(database, NEVER);
    Position after_d4 = position_after("d4 d5");
    ExactPosition sought = exact_position_of(&after_d4);
    LineQuery query = line_query_for(&sought);
    for (GameId id = 0; id < GAME_COUNT; id++) {
        int site = 0;
        Move next = NO_MOVE;
        Summary summary = database_summary(database, id);
        assert_true(slice_to_int(slice_of(summary.values[COLUMN_SITE]), 0, 999, &site));
        assert_int_equal(site, (id + 1) % 1000);
        assert_int_equal(database_game_reaches(database, id, &query, &next), (id + 1) % 4 == 0);
    }
    database_free(database);
}

TEST(a_selection_waits_for_every_game)
{
    Database *database = begin_many_games();
    Selection selection = {0};
    while (!selection_is_ready(&selection, database)) {
        selection_advance(&selection, database);
    }

    OpeningTree tree = {0};
    Position start = position_after("");
    opening_tree_add_games(&tree, &start, database, selection.ids, selection.count);
    opening_tree_sort(&tree);
    assert_int_equal(tree.count, 2);
    assert_string_equal(tree.branches[0].san.text, "e4");
    assert_int_equal(tree.branches[0].tally.results[RESULT_WHITE_WINS], GAME_COUNT / 4 * 3);
    assert_int_equal(tree.branches[1].tally.results[RESULT_BLACK_WINS], GAME_COUNT / 4);
    opening_tree_free(&tree);
    selection_free(&selection);
    database_free(database);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_last_game_found_so_far_is_whole),
        scratch_test(a_save_keeps_the_games_not_yet_read),
        scratch_test(an_added_game_comes_after_them),
        scratch_test(unsaved_work_fits_the_whole_file),
        scratch_test(a_file_that_is_cut_short_meanwhile_is_not_saved_over),
        scratch_test(progress_rises_to_a_hundred),
        scratch_test(parts_that_threads_catalogue_are_joined_in_order),
        scratch_test(a_selection_waits_for_every_game),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
