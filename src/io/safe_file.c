/* Atomic file replacement: write beside the file, sync, rename, sync the folder. */
#include "io/safe_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "io/path.h"

#define TEMPORARY_PREFIX ".tabiya-"
#define TEMPORARY_SUFFIX ".tmp"

enum { NEW_FILE_MODE = 0666, PRIVATE_MODE = 0600, MODE_BITS = 07777, COPY_BYTES = 16 * 1024 };

static bool fail_with_errno(const SafeFile *file, Error *error)
{
    return FAIL(error, "cannot write %s: %s", file->name, strerror(errno));
}

static int create_new(const char *path, mode_t mode)
{
    return open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

/* The lock tells safe_file_sweep() that the file is in use. False if a sweep came first. */
static bool lock_temporary(int descriptor, const char *name)
{
    flock(descriptor, LOCK_EX);
    return access(name, F_OK) == 0 || errno != ENOENT;
}

/* Not mkstemp(): a new file gets its mode from the umask, which threads cannot safely read. */
static int create_temporary(SafeFile *file, mode_t mode)
{
    Random random = random_from_clock();
    Buffer name = {0};
    buffer_printf(&name, "%.*s" TEMPORARY_PREFIX "%016llx" TEMPORARY_SUFFIX,
                  SLICE_ARGS(path_folder(file->target)), (unsigned long long)random_next(&random));

    int descriptor = create_new(name.data, mode);
    while (descriptor >= 0 && !lock_temporary(descriptor, name.data)) {
        close(descriptor);
        descriptor = create_new(name.data, mode);
    }
    if (descriptor >= 0) {
        file->temporary = buffer_release(&name);
    }
    buffer_free(&name);
    return descriptor;
}

static void copy_ownership(int descriptor, const struct stat *old)
{
    /* Only root may give a file away, but any member of the group may keep the group. If even
     * that fails, the group's rights must not pass to another group. */
    bool group_kept = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                      fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & MODE_BITS;
    fchmod(descriptor, group_kept ? mode : mode & (mode_t)~S_IRWXG);
}

static bool open_descriptor(SafeFile *file)
{
    struct stat old;
    if (stat(file->name, &old) != 0) {
        file->descriptor = errno == ENOENT ? create_temporary(file, NEW_FILE_MODE) : -1;
    } else if (!S_ISREG(old.st_mode)) {
        file->descriptor = open(file->name, O_WRONLY | O_CLOEXEC);
    } else if (access(file->name, W_OK) == 0) {
        /* A rename would succeed even on a read-only file, hence the test above. */
        file->descriptor = create_temporary(file, PRIVATE_MODE);
        if (file->descriptor >= 0) {
            copy_ownership(file->descriptor, &old);
        }
    }
    return file->descriptor >= 0;
}

static void explain_failure_to_open(const SafeFile *file, Error *error)
{
    int cause = errno;
    fail_with_errno(file, error);
    if (!path_check_folder(file->name, error)) {
        error_set(error, "cannot write %s: %s", file->name, error->message);
    } else if (cause == EACCES && access(file->name, W_OK) == 0) {
        error_set(error, "%s in its folder", error->message); /* for the temporary file */
    }
}

const char *safe_file_packed_ending(const char *path)
{
    static const char *const PACKED_ENDINGS[] = {
        ".gz",  ".bz2", ".xz",  ".zst", ".lz",  ".lz4",  ".lzma", ".z",    ".zip", ".7z",
        ".rar", ".tar", ".tgz", ".taz", ".tbz", ".tbz2", ".txz",  ".tzst", ".tlz",
    };
    const char *ending = strrchr(path_base_name(path), '.');
    for (size_t i = 0; ending != NULL && i < COUNT_OF(PACKED_ENDINGS); i++) {
        if (strcasecmp(ending, PACKED_ENDINGS[i]) == 0) {
            return ending;
        }
    }
    return NULL;
}

bool safe_file_open(SafeFile *file, const char *path, Error *error)
{
    const char *ending = safe_file_packed_ending(path);
    if (ending != NULL) {
        *file = (SafeFile){.descriptor = -1};
        return FAIL(error, "files are saved uncompressed: choose a name without %s", ending);
    }
    return safe_file_open_packed(file, path, error);
}

bool safe_file_open_packed(SafeFile *file, const char *path, Error *error)
{
    *file = (SafeFile){string_clone(path), path_follow_links(path), NULL, -1};
    if (!open_descriptor(file)) {
        explain_failure_to_open(file, error);
        safe_file_abandon(file);
        return false;
    }
    return true;
}

bool safe_file_write(SafeFile *file, Slice bytes, Error *error)
{
    return file_write_all(file->descriptor, bytes) || fail_with_errno(file, error);
}

/* Makes the rename itself survive a power cut. Not every file system can. */
static void sync_folder(const char *path)
{
    Buffer folder = {0};
    buffer_printf(&folder, "%.*s.", SLICE_ARGS(path_folder(path)));
    int descriptor = open(folder.data, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    buffer_free(&folder);
}

bool safe_file_try_commit(SafeFile *file, const FileStamp *expected, Error *error)
{
    if (file->temporary == NULL) {
        return true;
    }
    if (fsync(file->descriptor) != 0) {
        return fail_with_errno(file, error);
    }
    FileStamp present = file_stamp(file->target);
    if (expected != NULL && !file_stamps_equal(expected, &present)) {
        return FAIL(error, "%s was changed by another program during the save", file->name);
    }
    if (rename(file->temporary, file->target) != 0) {
        return fail_with_errno(file, error);
    }

    string_replace(&file->temporary, NULL);
    sync_folder(file->target);
    return true;
}

bool safe_file_commit(SafeFile *file, const FileStamp *expected, Error *error)
{
    bool done = safe_file_try_commit(file, expected, error);
    safe_file_abandon(file);
    return done;
}

/* Creates the file `name`, or fails with errno set: to EEXIST if the name is taken. */
typedef bool (*Creator)(const SafeFile *file, const char *name);

/* Returns the first of FILE.ENDING, FILE.ENDING2 and so on that was free. */
static char *create_beside(const SafeFile *file, const char *ending, Creator create, Error *error)
{
    Buffer name = {0};
    buffer_printf(&name, "%s.%s", file->target, ending);
    for (size_t number = 2; !create(file, buffer_text(&name)); number++) {
        if (errno != EEXIST) {
            error_set(error, "cannot write %s: %s", buffer_text(&name), strerror(errno));
            buffer_free(&name);
            return NULL;
        }
        buffer_clear(&name);
        buffer_printf(&name, "%s.%s%zu", file->target, ending, number);
    }
    return buffer_release(&name);
}

/* Closes a file that was just created, and removes it if it is not whole. Keeps errno. */
static bool finish_new(int descriptor, const char *name, bool is_whole)
{
    int cause = errno;
    close(descriptor);
    if (!is_whole) {
        unlink(name);
    }
    errno = cause;
    return is_whole;
}

static bool copy_contents(const char *path, int descriptor)
{
    int source = open(path, O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return false;
    }
    char block[COPY_BYTES];
    ssize_t count = 0;
    do {
        count = read(source, block, sizeof block);
    } while (count > 0 && file_write_all(descriptor, (Slice){block, (size_t)count}));
    close(source);
    return count == 0 && fsync(descriptor) == 0;
}

/* A hard link costs nothing, but FAT and some network file systems have none. */
static bool link_or_copy_old(const SafeFile *file, const char *name)
{
    if (link(file->target, name) == 0) {
        return true;
    }
    int descriptor = create_new(name, PRIVATE_MODE);
    return descriptor >= 0 && finish_new(descriptor, name, copy_contents(file->target, descriptor));
}

char *safe_file_back_up(const SafeFile *file, Error *error)
{
    return create_beside(file, "bak", link_or_copy_old, error);
}

/* An empty file claims the name first, since rename() would replace whatever has it. */
static bool rename_new(const SafeFile *file, const char *name)
{
    int descriptor = create_new(name, PRIVATE_MODE);
    return descriptor >= 0 &&
           finish_new(descriptor, name,
                      fsync(file->descriptor) == 0 && rename(file->temporary, name) == 0);
}

char *safe_file_set_aside(SafeFile *file, Error *error)
{
    char *name = create_beside(file, "new", rename_new, error);
    if (name != NULL) {
        string_replace(&file->temporary, NULL);
        sync_folder(name);
    }
    return name;
}

void safe_file_abandon(SafeFile *file)
{
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    if (file->temporary != NULL) {
        unlink(file->temporary);
    }
    free(file->name);
    free(file->target);
    free(file->temporary);
    *file = (SafeFile){.descriptor = -1};
}

bool safe_file_replace(const char *path, Slice bytes, FileAccess readers, Error *error)
{
    SafeFile file;
    if (!safe_file_open(&file, path, error)) {
        return false;
    }
    if (readers == ACCESS_OWNER_ONLY) {
        fchmod(file.descriptor, PRIVATE_MODE);
    }
    if (!safe_file_write(&file, bytes, error)) {
        safe_file_abandon(&file);
        return false;
    }
    return safe_file_commit(&file, NULL, error);
}

static void remove_if_abandoned(const char *path)
{
    int descriptor = open(path, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        unlink(path);
    }
    close(descriptor);
}

void safe_file_sweep(const char *path)
{
    char *target = path_follow_links(path);
    Buffer name = {0};
    buffer_printf(&name, "%.*s.", SLICE_ARGS(path_folder(target)));
    DIR *folder = opendir(name.data);
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        Slice base = slice_of(entry->d_name);
        if (slice_starts_with(base, TEMPORARY_PREFIX) && slice_ends_with(base, TEMPORARY_SUFFIX)) {
            buffer_truncate(&name, path_folder(target).length);
            buffer_add_slice(&name, base);
            remove_if_abandoned(name.data);
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
    buffer_free(&name);
    free(target);
}
