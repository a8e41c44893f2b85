/* A set of files, looked up by path and by inode. */
#include "io/file_set.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

typedef struct {
    char text[48];
} InodeKey;

static InodeKey inode_key(FileStamp stamp)
{
    InodeKey key;
    snprintf(key.text, sizeof key.text, "%jx:%jx", (uintmax_t)stamp.device, (uintmax_t)stamp.inode);
    return key;
}

static void add_key(FileSet *set, const char *key, FileStamp stamp)
{
    StringId id = intern(&set->keys, key);
    set->stamps = memory_grow(set->stamps, &set->capacity, set->keys.count, sizeof stamp);
    set->stamps[id] = stamp;
}

void file_set_add(FileSet *set, const char *path)
{
    bool is_stdin = strcmp(path, "-") == 0;
    FileStamp stamp = is_stdin ? file_stamp_of_descriptor(STDIN_FILENO) : file_stamp(path);
    if (!stamp.exists) {
        return;
    }
    add_key(set, inode_key(stamp).text, stamp);
    char *full_path = is_stdin ? NULL : realpath(path, NULL);
    if (full_path != NULL) {
        add_key(set, full_path, stamp);
    }
    free(full_path);
}

const FileStamp *file_set_find(const FileSet *set, const char *path)
{
    char *full_path = realpath(path, NULL);
    StringId id = 0;
    bool found = full_path != NULL &&
                 (intern_find(&set->keys, slice_of(full_path), &id) ||
                  intern_find(&set->keys, slice_of(inode_key(file_stamp(path)).text), &id));
    free(full_path);
    return found ? &set->stamps[id] : NULL;
}

void file_set_free(FileSet *set)
{
    intern_free(&set->keys);
    free(set->stamps);
    *set = (FileSet){0};
}
