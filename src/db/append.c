/* An append is a save of the file with some more text. */
#include "db/append.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "db/save.h"
#include "io/file_kind.h"
#include "io/path.h"

/* So that copies which append at the same time take turns. A save replaces the file, so the lock is
 * on its folder. Returns a descriptor to close, or -1. */
int append_lock(const char *path)
{
    char *target = path_follow_links(path);
    Buffer folder = {0};
    buffer_printf(&folder, "%.*s.", SLICE_ARGS(path_folder(target)));
    int descriptor = open(buffer_text(&folder), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        flock(descriptor, LOCK_EX);
    }
    buffer_free(&folder);
    free(target);
    return descriptor;
}

/* The reader finds moves in almost any text, such as a web page. */
static bool holds_pgn(const Database *database, const char *path)
{
    if (database->store.size == 0 || file_kind_by_name(path) == FILE_OF_GAMES) {
        return true;
    }
    Buffer bytes = {0};
    RawGame first;
    Error ignored;
    bool starts_with_tag = database->entry_count > 0 &&
                           database_raw_game(database, 0, &bytes, &first, &ignored) &&
                           file_kind_starts_as_pgn(slice_drop(first.bytes, first.lead));
    buffer_free(&bytes);
    return starts_with_tag;
}

static bool save_with(Database *database, const char *path, const Store *games, Error *error)
{
    if (database->path == NULL || !holds_pgn(database, path)) {
        return FAIL(error, "games cannot be added to %s, which is not a plain PGN file", path);
    }
    database->appended = games;
    SaveStatus status = database_write(database, path, error);
    if (status == SAVE_CANNOT_ENCODE) {
        return FAIL(error, "%s; `tabiya export -o FILE FILE` turns a file into UTF-8",
                    error->message);
    }
    return status == SAVE_DONE;
}

bool append_while_locked(const char *path, const Store *games, const char *encoding, Error *error)
{
    Database *database = database_open(path, encoding, (ParseOptions){0}, error);
    bool done = database != NULL && save_with(database, path, games, error);
    database_free(database);
    return done;
}

void append_unlock(int lock)
{
    if (lock >= 0) {
        close(lock);
    }
}

bool append_to_file(const char *path, const Store *games, const char *encoding, Error *error)
{
    int lock = append_lock(path);
    bool done = append_while_locked(path, games, encoding, error);
    append_unlock(lock);
    return done;
}
