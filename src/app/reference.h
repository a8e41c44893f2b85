/* The reference file, and so which file the tree and the list draw their games from. */
#ifndef TABIYA_APP_REFERENCE_H
#define TABIYA_APP_REFERENCE_H

#include "app/app.h"

/* Opens the file that the option names, in place of any other. */
bool reference_apply(App *app, Error *error);

/* Follows that file: into the list of open files, out of it again, and when it changes on disk. */
void reference_refresh(App *app);

bool reference_is_at(const App *app, const char *path);

OpenFile *app_tree_file(const App *app);
OpenFile *app_listed_file(const App *app);

/* Whether the tree has counted every game for the position on the board. */
bool app_tree_is_ready(const App *app);

/* Works towards that, for too short a time to delay a key. */
void app_update_tree(App *app);

#endif
