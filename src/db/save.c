/* Where a database may be saved, and what it remembers of the save. */
#include "db/save.h"

#include <stdlib.h>

#include "base/memory.h"
#include "db/splice.h"
#include "io/path.h"

static bool is_same_name(const char *a, const char *b)
{
    char *names[] = {path_absolute(a), path_absolute(b)};
    bool is_same = strcmp(names[0], names[1]) == 0;
    free(names[0]);
    free(names[1]);
    return is_same;
}

bool database_is_at(const Database *database, const char *path)
{
    FileStamp other = file_stamp(path);
    if (database->path == NULL) {
        return other.exists && file_stamps_equal(&database->stamp, &other);
    }
    FileStamp own = file_stamp(database->path);
    if (!own.exists && !other.exists) {
        return is_same_name(database->path, path);
    }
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

/* The encoding that a save writes, or NULL for UTF-8. */
static const char *legacy_encoding(const Database *database)
{
    if (database->converts_to_utf8) {
        return NULL;
    }
    if (database->form.transcoded_from[0] != '\0') {
        return database->form.transcoded_from;
    }
    return database->usual_page != NULL ? database->usual_page->name : NULL;
}

/* Nothing in a file names its code page. Its bytes may happen to be valid UTF-8, or sway the guess
 * towards another page, and only opening it tells. */
static SaveStatus check_reading_back(const Database *database, const SafeFile *file, Error *error)
{
    const char *encoding = legacy_encoding(database);
    if (encoding == NULL || file->temporary == NULL) {
        return SAVE_DONE;
    }
    Database *reopened =
        database_open(file->temporary, database->encoding, database->options, error);
    uint64_t meant = 0;
    uint64_t found = 0;
    bool is_read = reopened != NULL && splice_checksum(database, &meant, error) &&
                   splice_checksum(reopened, &found, error);
    database_free(reopened);
    if (is_read && meant != found) {
        error_set(error, "some of the text would be garbled in the file's encoding, %s", encoding);
        return SAVE_CANNOT_ENCODE;
    }
    return is_read ? SAVE_DONE : SAVE_FAILED;
}

static SaveStatus write_checked(const Database *database, SafeFile *file, Error *error)
{
    SaveStatus status = splice_write(database, file, error);
    return status == SAVE_DONE ? check_reading_back(database, file, error) : status;
}

/* The file is opened first, so that nobody is offered to overwrite what cannot be written. */
static SaveStatus replace_file(const Database *database, const char *path, bool overwrite,
                               Error *error)
{
    FileStamp present = file_stamp(path);
    SafeFile file;
    safe_file_sweep(path);
    if (!safe_file_open(&file, path, error)) {
        return SAVE_FAILED;
    }
    SaveStatus status = overwrite || is_safe_to_replace(database, path, &present, error)
                            ? write_checked(database, &file, error)
                            : SAVE_WOULD_OVERWRITE;
    if (status != SAVE_DONE) {
        safe_file_abandon(&file);
        return status;
    }
    return safe_file_commit(&file, &present, error) ? SAVE_DONE : SAVE_FAILED;
}

SaveStatus database_write(const Database *database, const char *path, Error *error)
{
    return replace_file(database, path, false, error);
}

static void note_saved(Database *database, const char *path)
{
    changes_free(database->saved, database->saved_count);
    database->saved_count = database->change_count;
    database->saved = memory_new(database->saved_count + 1, sizeof(Change));
    for (size_t i = 0; i < database->saved_count; i++) {
        Change change = database->changes[i];
        if (change.kind == CHANGE_REPLACED) {
            change = change_to(change.id, game_clone(change.game));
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

    if (database->puzzles != NULL && database->path == NULL && database_is_at(database, path)) {
        error_set(error, "%s is the puzzle file itself, and a save writes PGN", path);
        return SAVE_FAILED;
    }
    if (!store_is_intact(&database->store)) {
        error_set(error, "another program has overwritten %s", database->name);
        return SAVE_SOURCE_LOST;
    }

    SaveStatus status = replace_file(database, path, overwrite, error);
    if (status == SAVE_DONE) {
        note_saved(database, path);
        store_detach(&database->store);
    }
    return status;
}
