/* The table of repertoires. */
#include "train/progress/shelf.h"

#include <stdlib.h>

#include "base/memory.h"
#include "io/path.h"
#include "train/progress/store.h"

static const char *const SIDES[] = {
    [SIDE_WHITE] = "white", [SIDE_BLACK] = "black", [SIDE_BY_TAGS] = "tags"};

static void read_file(void *context, const SqlValue *row)
{
    Shelf *shelf = context;
    RepertoireSide side = SIDE_WHITE;
    while (side < SIDE_BY_TAGS && strcmp(row[1].text, SIDES[side]) != 0) {
        side++;
    }
    shelf->files =
        memory_grow(shelf->files, &shelf->capacity, shelf->count + 1, sizeof(ShelvedFile));
    shelf->files[shelf->count++] = (ShelvedFile){string_clone(row[0].text), side};
}

static bool read_files(Sql *sql, Shelf *shelf, Error *error)
{
    return sql_query(sql, "SELECT path, side FROM repertoires ORDER BY rowid", NULL, read_file,
                     shelf, error);
}

bool shelf_read(Shelf *shelf, Error *error)
{
    Sql *sql = progress_begin_reading(error);
    return progress_end(sql, sql != NULL && read_files(sql, shelf, error), error);
}

void shelf_free(Shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++) {
        free(shelf->files[i].path);
    }
    free(shelf->files);
    *shelf = (Shelf){0};
}

const ShelvedFile *shelf_find(const Shelf *shelf, const char *path)
{
    char *absolute = path_absolute(path);
    FileStamp wanted = file_stamp(path);
    const ShelvedFile *found = NULL;
    for (size_t i = 0; i < shelf->count && found == NULL; i++) {
        FileStamp stamp = file_stamp(shelf->files[i].path);
        if (strcmp(shelf->files[i].path, absolute) == 0 ||
            file_stamps_share_file(&stamp, &wanted)) {
            found = &shelf->files[i];
        }
    }
    free(absolute);
    return found;
}

static bool delete_file(Sql *sql, const char *path, Error *error)
{
    return sql_run(sql, "DELETE FROM repertoires WHERE path = ?", (SqlValue[]){sql_text(path)},
                   error);
}

bool shelf_remove(const char *path, Error *error)
{
    Sql *sql = progress_begin_writing(error);
    return progress_end(sql, sql != NULL && delete_file(sql, path, error), error);
}

static bool has_become(const char *old, const char *path)
{
    return !file_stamp(old).exists && (slice_same(path_folder(old), path_folder(path)) ||
                                       strcmp(path_base_name(old), path_base_name(path)) == 0);
}

static bool insert_file(Sql *sql, const char *path, RepertoireSide side, Error *error)
{
    Shelf shelf = {0};
    bool is_well = read_files(sql, &shelf, error);
    const ShelvedFile *same = shelf_find(&shelf, path);
    for (size_t i = 0; i < shelf.count && is_well; i++) {
        const ShelvedFile *file = &shelf.files[i];
        if (file == same || (file->side == side && has_become(file->path, path))) {
            is_well = delete_file(sql, file->path, error);
        }
    }
    shelf_free(&shelf);
    return is_well && sql_run(sql, "INSERT INTO repertoires (path, side) VALUES (?, ?)",
                              (SqlValue[]){sql_text(path), sql_text(SIDES[side])}, error);
}

bool shelf_add(const char *path, RepertoireSide side, Error *error)
{
    char *absolute = realpath(path, NULL);
    if (absolute == NULL) {
        return FAIL(error, "there is no file %s", path);
    }
    Sql *sql = progress_begin_writing(error);
    bool is_added = sql != NULL && insert_file(sql, absolute, side, error);
    free(absolute);
    return progress_end(sql, is_added, error);
}
