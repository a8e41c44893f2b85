/* Paths, whole files and stamps. */
#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>

#include "io/path.h"
#include "support/scratch.h"

static void assert_path(char *path, const char *expected)
{
    assert_non_null(path);
    assert_string_equal(path, expected);
    free(path);
}

TEST(a_path_splits_at_its_last_slash)
{
    assert_slice_equal(path_folder("a/b/game.pgn"), "a/b/");
    assert_string_equal(path_base_name("a/b/game.pgn"), "game.pgn");
    assert_slice_equal(path_folder("game.pgn"), "");
}

TEST(only_a_leading_tilde_and_slash_mean_home)
{
    setenv("HOME", "/home/player", 1);
    assert_path(path_expand_home(slice_of("~/game.pgn")), "/home/player/game.pgn");
    assert_path(path_expand_home(slice_of("~game.pgn")), "~game.pgn");
    assert_path(path_expand_home(slice_of("a/~/b")), "a/~/b");
}

TEST(xdg_variables_count_only_if_they_are_absolute)
{
    setenv("HOME", "/home/player", 1);
    setenv("XDG_CONFIG_HOME", "/settings", 1);
    setenv("XDG_STATE_HOME", "relative", 1);
    assert_path(path_in_config("config"), "/settings/tabiya/config");
    assert_path(path_in_state("history"), "/home/player/.local/state/tabiya/history");

    unsetenv("HOME");
    assert_null(path_in_state("history"));
}

TEST(missing_folders_are_created_for_the_user_alone)
{
    path_create_folders("state/tabiya/history");
    struct stat status;
    assert_int_equal(stat("state/tabiya", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
    assert_int_equal(scratch_count_files("state/tabiya"), 0);
}

TEST(a_file_longer_than_one_read_arrives_whole)
{
    Buffer text = {0};
    buffer_add_repeated(&text, 'x', 200000);
    scratch_write("long", text.data);

    Error error;
    assert_true(file_read_all("long", &text, &error));
    assert_int_equal(strspn(text.data, "x"), 400000);
    buffer_free(&text);
}

TEST(a_missing_file_and_a_folder_cannot_be_read)
{
    Buffer text = {0};
    Error error;
    assert_false(file_read_all("missing", &text, &error));
    assert_contains(error.message, "cannot read missing: No such file");
    assert_false(file_read_all(".", &text, &error));
    assert_contains(error.message, "Is a directory");
    buffer_free(&text);
}

TEST(a_stamp_tells_a_changed_file_from_a_replaced_one)
{
    scratch_write("game.pgn", "1. e4");
    FileStamp first = file_stamp("game.pgn");
    FileStamp again = file_stamp("game.pgn");
    assert_true(file_stamps_equal(&first, &again));

    scratch_write("game.pgn", "1. e4 e5");
    FileStamp changed = file_stamp("game.pgn");
    assert_false(file_stamps_equal(&first, &changed));
    assert_true(file_stamps_share_file(&first, &changed));

    scratch_write("other.pgn", "1. e4 e5");
    assert_int_equal(rename("other.pgn", "game.pgn"), 0);
    FileStamp replaced = file_stamp("game.pgn");
    assert_false(file_stamps_share_file(&changed, &replaced));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_path_splits_at_its_last_slash),
        scratch_test(only_a_leading_tilde_and_slash_mean_home),
        scratch_test(xdg_variables_count_only_if_they_are_absolute),
        scratch_test(missing_folders_are_created_for_the_user_alone),
        scratch_test(a_file_longer_than_one_read_arrives_whole),
        scratch_test(a_missing_file_and_a_folder_cannot_be_read),
        scratch_test(a_stamp_tells_a_changed_file_from_a_replaced_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
