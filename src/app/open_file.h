/* All that belongs to one open file. */
#ifndef TABIYA_APP_OPEN_FILE_H
#define TABIYA_APP_OPEN_FILE_H

#include "app/state.h"
#include "document/explorer.h"
#include "document/folds.h"
#include "document/game_list.h"
#include "document/recovery.h"

typedef struct {
    Document document;
    Recovery recovery;
    GameList list;
    Explorer explorer;
    Folds folds;
    StateSet *states;  /* its clock, opponent and review */
    bool was_flipped;  /* the board, when it was last shown */
    bool is_visit;     /* it is open only for a look at a reference game */
    bool is_given_up;  /* while quitting: the user has said to drop its changes */
    bool has_new_game; /* the user has started one, if only an empty one */
} OpenFile;

/* Takes over `database`. */
OpenFile *open_file_new(Database *database, bool keeps_recovery);

const char *open_file_name(const OpenFile *file);
/* With its folder, as it was given. */
const char *open_file_path(const OpenFile *file);

/* Drops any changes. */
void open_file_free(OpenFile *file);

#endif
