/* Working folders for tests. */
#include "support/scratch.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

enum { MOST_OPEN_FOLDERS = 16 };

static Buffer scratch_folder;
static int previous_folder = -1;

int scratch_enter(void **state)
{
    (void)state;
    const char *parent = getenv("TMPDIR");
    buffer_printf(&scratch_folder, "%s/tabiya.XXXXXX", parent != NULL ? parent : "/tmp");
    previous_folder = open(".", O_RDONLY | O_CLOEXEC);
    return mkdtemp(scratch_folder.data) != NULL ? chdir(scratch_folder.data) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int scratch_leave(void **state)
{
    (void)state;
    bool left = fchdir(previous_folder) == 0 && nftw(scratch_folder.data, remove_entry,
                                                     MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
    close(previous_folder);
    buffer_free(&scratch_folder);
    return left ? 0 : -1;
}

void scratch_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    assert_that(file != NULL, "cannot create %s", path);
    assert_int_equal(fwrite(text, 1, strlen(text), file), strlen(text));
    assert_int_equal(fclose(file), 0);
}

void scratch_assert_holds(const char *path, const char *text, const char *file, int line)
{
    Buffer contents = {0};
    Error error;
    if (!file_read_all(path, &contents, &error)) {
        unit_fail(file, line, "%s", error.message);
    }
    unit_assert_slice_equal(buffer_slice(&contents), text, file, line);
    buffer_free(&contents);
}

size_t scratch_count_files(const char *folder)
{
    DIR *entries = opendir(folder);
    assert_that(entries != NULL, "cannot list %s", folder);

    size_t count = 0;
    for (struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(entries);
    return count;
}
