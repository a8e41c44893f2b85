/* Where a database may be saved, and what it remembers of the save. */
#include "db/save.h"

#include "base/memory.h"
#include "base/path.h"
#include "db/splice.h"

bool database_is_at(const Database *database, const char *path)
{
    FileStamp other = file_stamp(path);
    if (database->path == NULL) {
        return other.exists && file_stamps_equal(&database->stamp, &other);
    }
    FileStamp own = file_stamp(database->path);
    return file_stamps_share_file(&own, &other);
}

static bool is_safe_to_replace(const Database *database, const char *path, const FileStamp *present,
                               Error *error)
{
    if (database->path != NULL && database_is_at(database, path)) {
        return file_stamps_equal(&database->stamp, present) ||
               FAIL(error, "%s has changed on disk since it was opened", path);
    }
    return !file_stamp_has_contents(*present) || FAIL(error, "%s exists already", path);
}

static SaveStatus replace_file(const Database *database, const char *path,
                               const FileStamp *expected, Error *error)
{
    SafeFile file;
    safe_file_sweep(path);
    if (!safe_file_open(&file, path, error)) {
        return SAVE_FAILED;
    }
    SaveStatus status = splice_write(database, &file, error);
    if (status != SAVE_DONE) {
        safe_file_abandon(&file);
        return status;
    }
    return safe_file_commit(&file, expected, error) ? SAVE_DONE : SAVE_FAILED;
}

static void note_saved(Database *database, const char *path)
{
    changes_free(database->saved, database->saved_count);
    database->saved_count = database->change_count;
    database->saved = memory_new(database->saved_count + 1, sizeof(Change));
    for (size_t i = 0; i < database->saved_count; i++) {
        Change change = database->changes[i];
        if (change.kind == CHANGE_REPLACED) {
            change.game = game_clone(&change.game);
        }
        database->saved[i] = change;
    }

    database->stamp = file_stamp(path);
    database->first_unsaved = database->next_added;
    string_replace(&database->name, path_base_name(path));
    string_replace(&database->path, path);
}

SaveStatus database_save(Database *database, const char *path, bool overwrite, Error *error)
{
    database_index_all(database);
    if (database_take_failure(database, error)) {
        return SAVE_FAILED;
    }

    FileStamp present = file_stamp(path);
    if (!safe_file_check_name(path, error)) {
        return SAVE_FAILED;
    }
    if (!overwrite && !is_safe_to_replace(database, path, &present, error)) {
        return SAVE_WOULD_OVERWRITE;
    }

    SaveStatus status = replace_file(database, path, &present, error);
    if (status == SAVE_DONE) {
        note_saved(database, path);
    }
    return status;
}
