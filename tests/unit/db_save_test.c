/* A save rewrites the games that changed, and keeps everything else about the file. */
#include <stdio.h>
#include <unistd.h>

#include "db/export_games.h"
#include "db/indexer.h"
#include "db/save.h"
#include "game/tags.h"
#include "io/safe_file.h"
#include "io/transcode.h"
#include "support/play.h"
#include "support/scratch.h"

#define PATH "games.pgn"

/* Untidy on purpose, so that any rewriting shows. */
#define FIRST "[White  \"A\"]\n1.d4   d5 *\n\n\n"
#define LAST "[White \"C\"]\n\n1.c4 ; English\n*"

/* What replace() writes, with that line end. */
#define WRITTEN(white, end)                                                                \
    "[Event \"?\"]" end "[Site \"?\"]" end "[Date \"????.??.??\"]" end "[Round \"?\"]" end \
    "[White \"" white "\"]" end "[Black \"?\"]" end "[Result \"*\"]" end end "1. e4 *" end

static Database *open_file(const char *path, const char *encoding)
{
    Error error;
    Database *database = database_open(path, encoding, (ParseOptions){0}, &error);
    assert_that(database != NULL, "%s", error.message);
    return database;
}

static Database *open_text(const char *text)
{
    scratch_write(PATH, text);
    return open_file(PATH, NULL);
}

static void replace(Database *database, GameId id, const char *white)
{
    Change change = change_to(id, game_new());
    game_set_tag(change.game, slice_of("White"), slice_of(white));
    add_moves(change.game, ROOT_NODE, "e4");
    database_swap(database, &change);
    change_free(&change);
}

static SaveStatus save(Database *database, const char *path)
{
    Error error;
    return database_save(database, path, false, &error);
}

static void assert_saves_as(Database *database, const char *text)
{
    assert_int_equal(save(database, PATH), SAVE_DONE);
    assert_file_holds(PATH, text);
    database_free(database);
}

TEST(only_the_edited_game_is_rewritten)
{
    Database *database = open_text(FIRST "Round two\n\n[White \"B\"]\n1.a3 *\n \n\n" LAST);
    replace(database, 1, "X");
    assert_saves_as(database, FIRST "Round two\n\n" WRITTEN("X", "\n") " \n\n" LAST);
}

TEST(a_deleted_game_goes_and_an_added_one_comes_last)
{
    Database *database = open_text("Title\n\n" FIRST LAST);
    database_swap(database, &(Change){.id = 0, .kind = CHANGE_DELETED});
    replace(database, database_new_id(database), "X");
    assert_saves_as(database, "Title\n\n" LAST "\n\n" WRITTEN("X", "\n") "\n");
}

TEST(line_ends_and_the_byte_order_mark_are_kept)
{
    Database *database = open_text("\uFEFF[White \"A\"]\r\n1.d4 *\r\n");
    replace(database, 0, "X");
    replace(database, database_new_id(database), "Y");
    assert_saves_as(database, "\uFEFF" WRITTEN("X", "\r\n") "\r\n" WRITTEN("Y", "\r\n") "\r\n");

    database = open_text("1.d4 *\r");
    replace(database, 0, "X");
    assert_saves_as(database, WRITTEN("X", "\r"));
}

TEST(a_code_page_is_kept_until_it_is_converted)
{
    scratch_write(PATH, "[White \"R\xE9ti\"]\n*\n\n" LAST);
    Database *database = open_file(PATH, "ISO-8859-1");
    replace(database, 1, "Hübner");
    assert_int_equal(save(database, PATH), SAVE_DONE);

    replace(database, 1, "Таль");
    assert_int_equal(save(database, PATH), SAVE_CANNOT_ENCODE);
    assert_file_holds(PATH, "[White \"R\xE9ti\"]\n*\n\n" WRITTEN("H\374bner", "\n"));
    assert_int_equal(scratch_count_files("."), 1);

    database->converts_to_utf8 = true;
    assert_saves_as(database, "[White \"Réti\"]\n*\n\n" WRITTEN("Таль", "\n"));
}

static void assert_bytes(const Buffer *expected)
{
    Error error;
    Buffer saved = {0};
    assert_true(file_read_all(PATH, &saved, &error));
    assert_true(slice_same(buffer_slice(&saved), buffer_slice(expected)));
    buffer_free(&saved);
}

TEST(utf16_stays_utf16)
{
    static const char *const ENCODINGS[] = {"UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < COUNT_OF(ENCODINGS); i++) {
        Error error;
        Buffer bytes = {0};
        assert_true(
            transcode_from_utf8(slice_of("\uFEFF" FIRST LAST), ENCODINGS[i], &bytes, &error));
        assert_true(safe_file_replace(PATH, buffer_slice(&bytes), ACCESS_AS_USUAL, &error));

        Database *database = open_file(PATH, NULL);
        replace(database, 1, "Таль 😀");
        assert_int_equal(save(database, PATH), SAVE_DONE);
        database_free(database);

        Slice expected = slice_of("\uFEFF" FIRST WRITTEN("Таль 😀", "\n"));
        buffer_clear(&bytes);
        assert_true(transcode_from_utf8(expected, ENCODINGS[i], &bytes, &error));
        assert_bytes(&bytes);
        buffer_free(&bytes);
    }
}

/* With this suffix, glibc too puts another character in the place of one that it lacks. */
TEST(a_character_that_iconv_replaces_is_a_loss)
{
    Error error;
    Buffer bytes = {0};
    assert_false(transcode_from_utf8(slice_of("Таль"), "ASCII//TRANSLIT", &bytes, &error));
    buffer_free(&bytes);
}

TEST(the_mode_and_a_symbolic_link_are_kept)
{
    scratch_write(PATH, FIRST);
    assert_int_equal(chmod(PATH, 0640), 0);
    assert_int_equal(symlink(PATH, "link.pgn"), 0);
    Database *database = open_file("link.pgn", NULL);
    replace(database, 0, "X");
    assert_int_equal(save(database, "link.pgn"), SAVE_DONE);
    database_free(database);

    struct stat status;
    assert_int_equal(lstat("link.pgn", &status), 0);
    assert_true(S_ISLNK(status.st_mode));
    assert_int_equal(stat(PATH, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_file_holds(PATH, WRITTEN("X", "\n") "\n\n");
}

TEST(the_work_of_another_program_is_not_overwritten)
{
    Database *database = open_text(FIRST);
    scratch_write(PATH, FIRST LAST);
    assert_int_equal(save(database, PATH), SAVE_WOULD_OVERWRITE);
    assert_file_holds(PATH, FIRST LAST);

    assert_int_equal(save(database, "mine.pgn"), SAVE_DONE);
    assert_file_holds("mine.pgn", FIRST);
    database_free(database);
}

TEST(a_list_of_positions_has_no_place_to_be_saved)
{
    Database *database = open_text(START_FEN "\n");
    assert_null(database->path);
    assert_int_equal(save(database, PATH), SAVE_WOULD_OVERWRITE);
    database_free(database);
}

static void add_large_file(const char *last_game, Buffer *out)
{
    buffer_clear(out);
    while (out->length <= STORE_LARGEST_COPY) {
        buffer_add(out, "[White \"A\"]\n\n{");
        buffer_add_repeated(out, 'x', 100000);
        buffer_add(out, "} *\n\n");
    }
    buffer_add(out, last_game);
}

TEST(a_file_that_is_read_in_place_can_be_saved_twice)
{
    Buffer text = {0};
    add_large_file(LAST, &text);
    Database *database = open_text(buffer_text(&text));
    GameId last = database_id_at(database, database_count(database) - 1);
    replace(database, last, "X");
    assert_int_equal(save(database, PATH), SAVE_DONE);
    replace(database, last, "Y");
    assert_int_equal(save(database, PATH), SAVE_DONE);

    add_large_file(WRITTEN("Y", "\n"), &text);
    assert_bytes(&text);
    database_free(database);
    buffer_free(&text);
}

static void write_into(const char *mode, const char *text)
{
    FILE *file = fopen(PATH, mode);
    assert_true(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

/* Opens a large file and edits its last game. `*saved` gets what a save should write. */
static Database *edit_large_file(Buffer *saved)
{
    add_large_file(LAST, saved);
    Database *database = open_text(buffer_text(saved));
    replace(database, database_id_at(database, database_count(database) - 1), "X");
    add_large_file(WRITTEN("X", "\n"), saved);
    return database;
}

TEST(a_large_file_that_was_appended_to_can_still_be_saved)
{
    Error error;
    Buffer text = {0};
    Database *database = edit_large_file(&text);
    write_into("a", "\n\n" FIRST);
    assert_int_equal(save(database, PATH), SAVE_WOULD_OVERWRITE);
    assert_int_equal(database_save(database, PATH, true, &error), SAVE_DONE);
    assert_bytes(&text);
    database_free(database);
    buffer_free(&text);
}

TEST(after_a_save_elsewhere_the_large_file_does_not_matter)
{
    Buffer text = {0};
    Database *database = edit_large_file(&text);
    assert_int_equal(save(database, "copy.pgn"), SAVE_DONE);
    write_into("w", LAST);
    assert_int_equal(save(database, "copy.pgn"), SAVE_DONE);
    assert_int_equal(rename("copy.pgn", PATH), 0);
    assert_bytes(&text);
    database_free(database);
    buffer_free(&text);
}

TEST(only_the_edits_are_left_of_a_large_file_that_was_overwritten)
{
    Buffer text = {0};
    Database *database = edit_large_file(&text);
    write_into("r+", "[White \"Someone else\"]");
    assert_int_equal(save(database, "copy.pgn"), SAVE_SOURCE_LOST);

    Database *edits = database_of_edits(database);
    assert_int_equal(save(edits, "copy.pgn"), SAVE_DONE);
    assert_file_holds("copy.pgn", WRITTEN("X", "\n") "\n");
    database_free(edits);
    database_free(database);
    buffer_free(&text);
}

TEST(a_file_with_too_many_games_is_refused)
{
    Error error;
    Buffer text = {0};
    add_large_file(LAST, &text);
    scratch_write(PATH, buffer_text(&text));
    Database *database = database_begin(PATH, NULL, (ParseOptions){0}, &error);
    assert_non_null(database);
    assert_int_equal(database->indexer->most_games, DATABASE_MOST_GAMES);
    database->indexer->most_games = 150;
    assert_int_equal(database_save(database, PATH, true, &error), SAVE_FAILED);
    assert_non_null(strstr(error.message, "at most 150 games"));
    assert_bytes(&text);
    database_free(database);
    buffer_free(&text);
}

static bool cancel_halfway(void *context, int percent, Error *error)
{
    (void)context;
    return percent < 50 || FAIL(error, "cancelled");
}

TEST(a_cancelled_export_leaves_the_old_file_and_no_temporary_one)
{
    Database *database = open_text(FIRST LAST);
    scratch_write("out.pgn", "old");

    Error error;
    ExportReport report;
    GamesToExport games = {.ids = (GameId[]){0, 1},
                           .count = 2,
                           .format = export_format_named(slice_of("pgn"), &error),
                           .watch = cancel_halfway};
    assert_false(export_games(database, &games, "out.pgn", &report, &error));
    assert_string_equal(error.message, "cancelled");
    assert_file_holds("out.pgn", "old");
    assert_int_equal(scratch_count_files("."), 2);
    database_free(database);
}

int main(void)
{
    chess_init();
    const struct CMUnitTest tests[] = {
        scratch_test(only_the_edited_game_is_rewritten),
        scratch_test(a_deleted_game_goes_and_an_added_one_comes_last),
        scratch_test(line_ends_and_the_byte_order_mark_are_kept),
        scratch_test(a_code_page_is_kept_until_it_is_converted),
        scratch_test(utf16_stays_utf16),
        scratch_test(a_character_that_iconv_replaces_is_a_loss),
        scratch_test(the_mode_and_a_symbolic_link_are_kept),
        scratch_test(the_work_of_another_program_is_not_overwritten),
        scratch_test(a_list_of_positions_has_no_place_to_be_saved),
        scratch_test(a_file_that_is_read_in_place_can_be_saved_twice),
        scratch_test(a_large_file_that_was_appended_to_can_still_be_saved),
        scratch_test(after_a_save_elsewhere_the_large_file_does_not_matter),
        scratch_test(only_the_edits_are_left_of_a_large_file_that_was_overwritten),
        scratch_test(a_file_with_too_many_games_is_refused),
        scratch_test(a_cancelled_export_leaves_the_old_file_and_no_temporary_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
