/* Whole reads and writes, and file stamps. */
#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024, LARGEST_WHOLE_FILE = 256 * 1024 * 1024 };

static FileStamp stamp_from_status(const struct stat *status)
{
#ifdef __APPLE__
    struct timespec modified = status->st_mtimespec;
#else
    struct timespec modified = status->st_mtim;
#endif
    return (FileStamp){true,     status->st_dev,          status->st_ino, status->st_size,
                       modified, S_ISDIR(status->st_mode)};
}

FileStamp file_stamp(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? stamp_from_status(&status) : (FileStamp){0};
}

FileStamp file_stamp_of_descriptor(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? stamp_from_status(&status) : (FileStamp){0};
}

bool file_stamps_share_file(const FileStamp *a, const FileStamp *b)
{
    return a->exists && b->exists && a->device == b->device && a->inode == b->inode;
}

bool file_stamps_equal(const FileStamp *a, const FileStamp *b)
{
    if (!a->exists && !b->exists) {
        return true;
    }
    return file_stamps_share_file(a, b) && a->size == b->size &&
           a->modified.tv_sec == b->modified.tv_sec && a->modified.tv_nsec == b->modified.tv_nsec;
}

bool file_write_all(int descriptor, Slice bytes)
{
    while (bytes.length > 0) {
        ssize_t written = write(descriptor, bytes.data, bytes.length);
        if (written >= 0) {
            bytes = slice_drop(bytes, (size_t)written);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool file_read_all(const char *path, Buffer *out, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }

    size_t count = 0;
    do {
        count = fread(buffer_reserve(out, READ_SIZE), 1, READ_SIZE, file);
        buffer_commit(out, count);
    } while (count > 0 && out->length <= LARGEST_WHOLE_FILE);

    int cause = ferror(file) ? errno : count > 0 ? EFBIG : 0;
    fclose(file);
    return cause == 0 || FAIL(error, "cannot read %s: %s", path, strerror(cause));
}
