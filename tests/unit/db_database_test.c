/* The ids and numbers of games as they are added and deleted, and the history of those changes. */
#include "document/document.h"
#include "game/tags.h"
#include "support/play.h"
#include "support/scratch.h"

static Document open_three_games(void)
{
    Error error;
    scratch_write("games.pgn", "[White \"A\"]\n*\n\n[White \"B\"]\n*\n\n[White \"C\"]\n*\n");
    Database *database = database_open("games.pgn", NULL, (ParseOptions){0}, &error);
    assert_that(database != NULL, "%s", error.message);
    Document document = {0};
    document_init(&document, database);
    return document;
}

static void show(Document *document, size_t index)
{
    Error error;
    assert_true(document_show_game(document, database_id_at(document->database, index), &error));
}

static void rename_white(Document *document, const char *name, bool joined)
{
    game_set_tag(document_edit(document), slice_of("White"), slice_of(name));
    document_commit(document, joined);
}

static void add_game(Document *document, const char *name)
{
    add_moves(document_edit_new_game(document, position_initial()), ROOT_NODE, "e4");
    rename_white(document, name, false);
}

static void delete_game(Document *document, size_t index)
{
    show(document, index);
    document_delete_game(document, document->id, false);
}

/* `names` has a letter for the White player of each game. */
static void assert_games(Document *document, const char *names)
{
    assert_int_equal(document_game_count(document), strlen(names));
    for (size_t i = 0; names[i] != '\0'; i++) {
        show(document, i);
        assert_true(database_has(document->database, document->id));
        assert_int_equal(document_game_number(document), i + 1);
        assert_int_equal(game_tag(&document->game, "White")[0], names[i]);
    }
}

TEST(numbers_close_up_around_added_and_deleted_games)
{
    Document document = open_three_games();
    add_game(&document, "D");
    add_game(&document, "E");
    assert_games(&document, "ABCDE");
    delete_game(&document, 3);
    assert_games(&document, "ABCE");
    delete_game(&document, 0);
    assert_games(&document, "BCE");
    delete_game(&document, 1);
    assert_games(&document, "BE");

    assert_int_equal(database_id_at(document.database, 0), 1);
    assert_false(database_has(document.database, 0));
    assert_false(database_has(document.database, FIRST_ADDED_GAME));
    document_free(&document);
}

TEST(undo_and_redo_cross_games)
{
    Document document = open_three_games();
    rename_white(&document, "X", false);
    add_game(&document, "D");
    delete_game(&document, 1);

    static const char *const STATES[] = {"ABC", "XBC", "XBCD", "XCD"};
    for (size_t i = COUNT_OF(STATES) - 1; i > 0; i--) {
        assert_true(document_undo(&document));
        assert_games(&document, STATES[i - 1]);
    }
    assert_false(document_undo(&document));
    for (size_t i = 1; i < COUNT_OF(STATES); i++) {
        assert_true(document_redo(&document));
        assert_games(&document, STATES[i]);
    }
    assert_false(document_redo(&document));
    document_free(&document);
}

TEST(deleting_the_only_game_leaves_an_empty_one)
{
    Document document = open_three_games();
    for (int i = 0; i < 3; i++) {
        delete_game(&document, 0);
    }
    assert_int_equal(document_game_count(&document), 1);
    assert_null(game_tag(&document.game, "White"));
    assert_true(document_undo(&document));
    assert_games(&document, "C");
    document_free(&document);
}

TEST(joined_steps_go_together)
{
    Document document = open_three_games();
    rename_white(&document, "X", false);
    rename_white(&document, "Y", true);
    assert_true(document_undo(&document));
    assert_games(&document, "ABC");
    assert_true(document_redo(&document));
    assert_games(&document, "YBC");
    document_free(&document);
}

TEST(only_the_saved_state_is_unmodified)
{
    Document document = open_three_games();
    assert_false(document_is_modified(&document));
    rename_white(&document, "X", false);
    document_mark_saved(&document);

    document_undo(&document);
    assert_true(document_is_modified(&document));
    document_redo(&document);
    assert_false(document_is_modified(&document));
    document_undo(&document);
    rename_white(&document, "Y", false);
    assert_true(document_is_modified(&document));
    document_free(&document);
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        scratch_test(numbers_close_up_around_added_and_deleted_games),
        scratch_test(undo_and_redo_cross_games),
        scratch_test(deleting_the_only_game_leaves_an_empty_one),
        scratch_test(joined_steps_go_together),
        scratch_test(only_the_saved_state_is_unmodified),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
