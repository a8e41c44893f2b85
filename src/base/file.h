/* Whole reads and writes, and a way to tell that a file has changed. */
#ifndef TABIYA_BASE_FILE_H
#define TABIYA_BASE_FILE_H

#include <sys/stat.h>

#include "base/buffer.h"
#include "base/error.h"

/* Takes the next bytes of a file. */
typedef bool (*BlockWriter)(void *context, Slice bytes, Error *error);

/* What a file looked like at one moment. A zeroed stamp stands for no file. */
typedef struct {
    bool exists;
    dev_t device;
    ino_t inode;
    off_t size;
    struct timespec modified;
    bool is_folder;
} FileStamp;

FileStamp file_stamp(const char *path);
FileStamp file_stamp_of_descriptor(int descriptor);
bool file_stamps_equal(const FileStamp *a, const FileStamp *b);

/* Whether two stamps are of one file, changed or not. */
bool file_stamps_share_file(const FileStamp *a, const FileStamp *b);

/* Whether writing there would destroy anything. A folder is safe: it cannot be written at all. */
static inline bool file_stamp_has_contents(FileStamp stamp)
{
    return stamp.size > 0 && !stamp.is_folder;
}

/* Writes every byte, or returns false with errno set. */
bool file_write_all(int descriptor, Slice bytes);

/* Appends the file's bytes to `out`. */
bool file_read_all(const char *path, Buffer *out, Error *error);

#endif
