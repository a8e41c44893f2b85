/* Naming, locking and finding recovery files. */
#include "document/recovery_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "io/path.h"
#include "io/safe_file.h"

#define PREFIX "recovery-"
#define SUFFIX ".pgn"

enum { PRIVATE_MODE = 0600 };

static char *lock_path_of(const char *path)
{
    Buffer name = {0};
    buffer_printf(&name, "%.*s.lock", (int)(strlen(path) - strlen(SUFFIX)), path);
    return buffer_release(&name);
}

static int open_lock(const char *path, int flags)
{
    char *name = lock_path_of(path);
    int lock = open(name, flags | O_CLOEXEC, PRIVATE_MODE);
    free(name);
    return lock;
}

/* On a file system without locks, nothing is ever taken. */
static bool is_taken(int lock, int operation)
{
    return flock(lock, operation | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

static bool has_owner(const char *path)
{
    int lock = open_lock(path, O_RDONLY);
    if (lock < 0) {
        return false;
    }
    bool taken = is_taken(lock, LOCK_SH);
    close(lock);
    return taken;
}

static bool take_lock(RecoveryFile *file, const char *path)
{
    int lock = open_lock(path, O_RDWR | O_CREAT);
    if (lock < 0) {
        return false;
    }
    if (is_taken(lock, LOCK_EX)) {
        close(lock);
        return false;
    }
    *file = (RecoveryFile){string_clone(path), lock};
    return true;
}

static int newest_first(const void *a, const void *b)
{
    const struct timespec *first = &((const AbandonedFile *)a)->modified;
    const struct timespec *second = &((const AbandonedFile *)b)->modified;
    if (first->tv_sec != second->tv_sec) {
        return first->tv_sec > second->tv_sec ? -1 : 1;
    }
    return (first->tv_nsec < second->tv_nsec) - (first->tv_nsec > second->tv_nsec);
}

static void add_if_abandoned(AbandonedFiles *abandoned, const char *name)
{
    if (!slice_starts_with(slice_of(name), PREFIX) || !slice_ends_with(slice_of(name), SUFFIX)) {
        return;
    }
    char *path = path_in_state(name);
    if (has_owner(path)) {
        free(path);
        return;
    }
    abandoned->items = memory_grow(abandoned->items, &abandoned->capacity, abandoned->count + 1,
                                   sizeof(AbandonedFile));
    abandoned->items[abandoned->count++] = (AbandonedFile){path, file_stamp(path).modified};
}

AbandonedFiles abandoned_files_find(void)
{
    AbandonedFiles abandoned = {0};
    char *path = path_in_state("");
    DIR *folder = path != NULL ? opendir(path) : NULL;
    free(path);
    if (folder == NULL) {
        return abandoned;
    }

    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        add_if_abandoned(&abandoned, entry->d_name);
    }
    closedir(folder);
    if (abandoned.count > 1) {
        qsort(abandoned.items, abandoned.count, sizeof(AbandonedFile), newest_first);
    }
    return abandoned;
}

void abandoned_files_free(AbandonedFiles *abandoned)
{
    for (size_t i = 0; i < abandoned->count; i++) {
        free(abandoned->items[i].path);
    }
    free(abandoned->items);
    *abandoned = (AbandonedFiles){0};
}

bool recovery_file_claim(RecoveryFile *file, const char *path)
{
    if (!take_lock(file, path)) {
        return false;
    }
    if (!file_stamp(path).exists) {
        recovery_file_remove(file);
        return false;
    }
    return true;
}

static bool create(RecoveryFile *file, Error *error)
{
    Random random = random_from_clock();
    Buffer name = {0};
    buffer_printf(&name, PREFIX "%016" PRIx64 SUFFIX, random_next(&random));
    char *path = path_in_state(buffer_text(&name));
    buffer_free(&name);
    if (path == NULL) {
        return FAIL(error, "neither XDG_STATE_HOME nor HOME is set");
    }

    path_create_folders(path);
    safe_file_sweep(path);
    bool created = take_lock(file, path);
    if (!created) {
        error_set(error, "cannot write in %.*s: %s", SLICE_ARGS(path_folder(path)),
                  strerror(errno));
    }
    free(path);
    return created;
}

bool recovery_file_write(RecoveryFile *file, Slice text, Error *error)
{
    return (file->path != NULL || create(file, error)) &&
           safe_file_replace(file->path, text, ACCESS_OWNER_ONLY, error);
}

void recovery_file_remove(RecoveryFile *file)
{
    if (file->path != NULL) {
        unlink(file->path);
    }
    recovery_file_release(file);
}

void recovery_file_release(RecoveryFile *file)
{
    if (file->path == NULL) {
        return;
    }
    if (!file_stamp(file->path).exists) {
        char *name = lock_path_of(file->path);
        unlink(name);
        free(name);
    }
    close(file->lock);
    free(file->path);
    *file = (RecoveryFile){0};
}
