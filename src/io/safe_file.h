/* Replaces a file atomically: whatever happens, it holds either all the old bytes or all the new.
 * Symbolic links are followed, and the file's mode and owner are kept. */
#ifndef TABIYA_IO_SAFE_FILE_H
#define TABIYA_IO_SAFE_FILE_H

#include "base/file.h"

typedef struct {
    char *name;      /* as the user gave it, for messages */
    char *target;    /* with symbolic links resolved */
    char *temporary; /* NULL for a device or a pipe, which is written directly */
    int descriptor;
} SafeFile;

/* Starts the new contents. A name that says that the file is compressed or an archive is refused.
 * After success, end with safe_file_commit() or safe_file_abandon(). */
bool safe_file_open(SafeFile *file, const char *path, Error *error);

/* The ending that says so, or NULL. */
const char *safe_file_packed_ending(const char *path);

/* Refuses no name, for a caller that packs the bytes as the name says. */
bool safe_file_open_packed(SafeFile *file, const char *path, Error *error);

bool safe_file_write(SafeFile *file, Slice bytes, Error *error);

/* Puts the new contents in place, unless `expected` is given and the old file no longer matches
 * it. Either way the SafeFile is finished with. */
bool safe_file_commit(SafeFile *file, const FileStamp *expected, Error *error);

/* The same, but the SafeFile stays open: after a failure, the new contents can still be set aside.
 * End with safe_file_abandon() either way. */
bool safe_file_try_commit(SafeFile *file, const FileStamp *expected, Error *error);

/* Keeps the new contents as FILE.new, or else FILE.new2 and so on, and leaves the old file alone.
 * The caller frees the name, which is NULL on failure. End with safe_file_abandon(). */
char *safe_file_set_aside(SafeFile *file, Error *error);

/* Gives the old contents a second name, FILE.bak or else FILE.bak2 and so on, under which they
 * outlast the commit. The caller frees the name, which is NULL on failure. */
char *safe_file_back_up(const SafeFile *file, Error *error);

/* Drops the new contents. */
void safe_file_abandon(SafeFile *file);

typedef enum { ACCESS_AS_USUAL, ACCESS_OWNER_ONLY } FileAccess;

/* Opens, writes and commits in one step. */
bool safe_file_replace(const char *path, Slice bytes, FileAccess readers, Error *error);

/* Removes the temporary files that killed writers left beside `path`. */
void safe_file_sweep(const char *path);

#endif
