/* Atomic file replacement. */
#include "io/safe_file.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/scratch.h"

static Error error;

static bool replace(const char *path, const char *text)
{
    return safe_file_replace(path, slice_of(text), ACCESS_AS_USUAL, &error);
}

static SafeFile begin_writing(const char *path, const char *text)
{
    SafeFile file;
    assert_true(safe_file_open(&file, path, &error));
    assert_true(safe_file_write(&file, slice_of(text), &error));
    return file;
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

TEST(the_old_bytes_stay_until_the_commit)
{
    scratch_write("game.pgn", "old");
    FileStamp stamp = file_stamp("game.pgn");
    SafeFile file = begin_writing("game.pgn", "new");
    assert_file_holds("game.pgn", "old");

    assert_true(safe_file_commit(&file, &stamp, &error));
    assert_file_holds("game.pgn", "new");
    assert_int_equal(scratch_count_files("."), 1);
}

TEST(an_abandoned_save_leaves_no_trace)
{
    scratch_write("game.pgn", "old");
    SafeFile file = begin_writing("game.pgn", "new");
    safe_file_abandon(&file);
    assert_file_holds("game.pgn", "old");
    assert_int_equal(scratch_count_files("."), 1);
}

TEST(a_change_by_another_program_stops_the_commit)
{
    scratch_write("game.pgn", "old");
    FileStamp stamp = file_stamp("game.pgn");
    SafeFile file = begin_writing("game.pgn", "ours");
    scratch_write("game.pgn", "theirs");

    assert_false(safe_file_commit(&file, &stamp, &error));
    assert_contains(error.message, "game.pgn was changed by another program");
    assert_file_holds("game.pgn", "theirs");
    assert_int_equal(scratch_count_files("."), 1);
}

TEST(a_file_that_appears_meanwhile_is_not_overwritten)
{
    FileStamp no_file = file_stamp("game.pgn");
    SafeFile file = begin_writing("game.pgn", "ours");
    scratch_write("game.pgn", "theirs");
    assert_false(safe_file_commit(&file, &no_file, &error));
    assert_file_holds("game.pgn", "theirs");
}

TEST(a_write_that_fails_halfway_keeps_the_old_file)
{
    scratch_write("game.pgn", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    struct rlimit tiny = {.rlim_cur = 4, .rlim_max = usual.rlim_max};

    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    bool saved = replace("game.pgn", "more than four bytes");
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(saved);
    assert_contains(error.message, "cannot write game.pgn");
    assert_file_holds("game.pgn", "old");
    assert_int_equal(scratch_count_files("."), 1);
}

TEST(a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode)
{
    mode_t usual = umask(027);
    assert_true(replace("game.pgn", "first"));
    assert_int_equal(mode_of("game.pgn") & 0777, 0640);

    assert_int_equal(chmod("game.pgn", 0664), 0);
    assert_true(replace("game.pgn", "second"));
    assert_int_equal(mode_of("game.pgn") & 0777, 0664);
    umask(usual);
}

TEST(a_private_file_is_for_its_owner_whatever_the_umask)
{
    mode_t usual = umask(0);
    assert_true(safe_file_replace("game.pgn", slice_of("first"), ACCESS_OWNER_ONLY, &error));
    assert_int_equal(mode_of("game.pgn") & 0777, 0600);
    umask(usual);
}

TEST(symbolic_links_are_followed_even_to_a_missing_file)
{
    assert_int_equal(mkdir("folder", 0700), 0);
    assert_int_equal(symlink("real.pgn", "folder/inner.pgn"), 0);
    assert_int_equal(symlink("folder/inner.pgn", "outer.pgn"), 0);

    assert_true(replace("outer.pgn", "first"));
    assert_true(replace("outer.pgn", "second"));
    assert_file_holds("folder/real.pgn", "second");
    assert_true(S_ISLNK(mode_of("outer.pgn")));
    assert_true(S_ISLNK(mode_of("folder/inner.pgn")));
}

TEST(a_pipe_is_written_and_not_replaced)
{
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    assert_that(reader >= 0, "cannot open the pipe");
    assert_true(replace("pipe", "1. e4"));

    char received[16] = {0};
    assert_int_equal(read(reader, received, sizeof received - 1), 5);
    assert_string_equal(received, "1. e4");
    assert_true(S_ISFIFO(mode_of("pipe")));
    close(reader);
}

TEST(a_path_that_cannot_be_written_is_refused_by_name)
{
    assert_int_equal(mkdir("folder", 0700), 0);
    assert_int_equal(symlink("loop", "loop"), 0);

    static const char *const PATHS[] = {"missing/game.pgn", "folder", "loop"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        assert_false(replace(PATHS[i], "text"));
        assert_contains(error.message, PATHS[i]);
    }
    assert_int_equal(scratch_count_files("."), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_old_bytes_stay_until_the_commit),
        scratch_test(an_abandoned_save_leaves_no_trace),
        scratch_test(a_change_by_another_program_stops_the_commit),
        scratch_test(a_file_that_appears_meanwhile_is_not_overwritten),
        scratch_test(a_write_that_fails_halfway_keeps_the_old_file),
        scratch_test(a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode),
        scratch_test(a_private_file_is_for_its_owner_whatever_the_umask),
        scratch_test(symbolic_links_are_followed_even_to_a_missing_file),
        scratch_test(a_pipe_is_written_and_not_replaced),
        scratch_test(a_path_that_cannot_be_written_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
