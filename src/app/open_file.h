/* All that belongs to one open file. */
#ifndef TABIYA_APP_OPEN_FILE_H
#define TABIYA_APP_OPEN_FILE_H

#include "app/state.h"
#include "document/folds.h"
#include "document/game_list.h"
#include "document/recovery.h"

typedef struct {
    Document document;
    Recovery recovery;
    GameList list;
    Folds folds;
    StateSet *states; /* its clock, opponent and review */
} OpenFile;

/* Takes over `database`. Views tell games apart by revision, so the document's starts after
 * `last_revision`. */
OpenFile *open_file_new(Database *database, uint64_t last_revision, bool keeps_recovery);

/* Drops any changes. */
void open_file_free(OpenFile *file);

#endif
