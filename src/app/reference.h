/* The reference file, and so which file the tree and the list draw their games from. */
#ifndef TABIYA_APP_REFERENCE_H
#define TABIYA_APP_REFERENCE_H

#include "app/app.h"
#include "app/remote_tree.h"

/* Opens the file that the option names, in place of any other. */
bool reference_apply(App *app, Error *error);

/* Follows that file: into the list of open files, out of it again, and when it changes on disk. */
void reference_refresh(App *app);

bool reference_is_at(const App *app, const char *path);

/* Whether the option names Lichess's explorer, and no file. Then `app->reference` is NULL. */
bool reference_is_online(const App *app);

/* Fails if it does, for commands that need the games themselves. */
bool reference_check_games(const App *app, Error *error);

OpenFile *app_tree_file(const App *app);
OpenFile *app_listed_file(const App *app);

/* The tree and its cursor, from a file or from Lichess. */
Explorer *app_explorer(const App *app);

/* Lichess's tree, and whether it has been turned to the position on the board. */
RemoteTree *app_remote_tree(const App *app);
bool app_remote_tree_is_current(const App *app);

/* Whether the tree has counted every game for the position on the board. */
bool app_tree_is_ready(const App *app);

/* Works towards that, for too short a time to delay a key. It sends no request. */
void app_update_tree(App *app);

#endif
