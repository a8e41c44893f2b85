/* The life of an open file. */
#include "app/open_file.h"

#include <stdlib.h>

#include "base/memory.h"

OpenFile *open_file_new(Database *database, uint64_t last_revision, bool keeps_recovery)
{
    OpenFile *file = memory_new(1, sizeof *file);
    file->document.revision = last_revision;
    document_init(&file->document, database);
    file->recovery.is_enabled = keeps_recovery;
    file->states = state_set_new();
    return file;
}

void open_file_free(OpenFile *file)
{
    recovery_leave_document(&file->recovery, &file->document);
    state_set_free(file->states);
    game_list_free(&file->list);
    folds_clear(&file->folds);
    document_free(&file->document);
    free(file);
}
