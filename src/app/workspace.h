/* Opening and closing files, and choosing the one that is shown. */
#ifndef TABIYA_APP_WORKSPACE_H
#define TABIYA_APP_WORKSPACE_H

#include "app/app.h"

/* The open file at `path`, under whatever name; or NULL. */
OpenFile *app_find_file(const App *app, const char *path);

/* Opens a file, which is not yet one of the App's. NULL on failure. */
OpenFile *app_read_file(const App *app, const char *path, Error *error);

/* The same for a database, which it takes over. */
OpenFile *app_file_for(const App *app, Database *database);

/* Puts it last in the list of files, without showing it. */
void app_add_file(App *app, OpenFile *file);

/* Shows one of the list. */
void app_switch(App *app, OpenFile *file);

/* Returns from a reference game to the user's own. False if no reference game is shown. */
bool app_leave_reference(App *app);

/* app_switch() for one that has just been added: it starts at its moves, and tells of any problem.
 */
void app_present(App *app, OpenFile *file);

/* Each puts a file in the place of the one that is shown, whose changes are dropped. */
bool app_open(App *app, const char *path, Error *error);
void app_show(App *app, Database *database);
void app_replace_shown(App *app, OpenFile *file);

/* Whether the shown file is a new game that the user has done nothing with. */
bool app_is_untouched(const App *app);

/* Shows a new file of that name, which has no place on disk yet. It comes after the others, or
 * takes the place of a new game that has not been touched. */
OpenFile *app_show_new_file(App *app, const char *name);

/* Drops any changes. If it was the only file, a new game takes its place. */
void app_close(App *app);

#endif
