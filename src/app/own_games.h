/* The file in which `fetch` collects the user's games. */
#ifndef TABIYA_APP_OWN_GAMES_H
#define TABIYA_APP_OWN_GAMES_H

#include "app/app.h"

/* NULL if there is no home folder. The caller frees it. */
char *own_games_path(void);

/* Whether the file is on disk, and not yet one of the App's. */
bool own_games_are_unopened(const App *app);

/* As app_read_file(). */
OpenFile *own_games_read(const App *app, Error *error);

#endif
