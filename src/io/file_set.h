/* Remembers some files as they were, and knows each again under any of its names, or after another
 * file has taken its place. */
#ifndef TABIYA_IO_FILE_SET_H
#define TABIYA_IO_FILE_SET_H

#include "base/file.h"
#include "base/intern.h"

/* A zeroed set is empty and ready. */
typedef struct {
    StringTable keys;  /* for each file, its inode and its full path */
    FileStamp *stamps; /* by key */
    size_t capacity;
} FileSet;

/* "-" stands for standard input. A file that does not exist is not added. */
void file_set_add(FileSet *set, const char *path);

/* How the file was when it was added, or NULL if it is not in the set. */
const FileStamp *file_set_find(const FileSet *set, const char *path);

void file_set_free(FileSet *set);

#endif
