/* The life of an open file. */
#include "app/open_file.h"

#include <stdlib.h>

#include "base/memory.h"

OpenFile *open_file_new(Database *database, bool keeps_recovery)
{
    OpenFile *file = memory_new(1, sizeof *file);
    document_init(&file->document, database);
    file->recovery.is_enabled = keeps_recovery;
    file->states = state_set_new();
    return file;
}

const char *open_file_name(const OpenFile *file)
{
    const char *name = file->document.database->name;
    return name != NULL ? name : "New game";
}

const char *open_file_path(const OpenFile *file)
{
    const char *path = file->document.database->path;
    return path != NULL ? path : open_file_name(file);
}

void open_file_free(OpenFile *file)
{
    recovery_leave_document(&file->recovery, &file->document);
    state_set_free(file->states);
    game_list_free(&file->list);
    explorer_free(&file->explorer);
    folds_clear(&file->folds);
    document_free(&file->document);
    free(file);
}
