/* Opening files, and choosing the one that is shown. */
#ifndef TABIYA_APP_WORKSPACE_H
#define TABIYA_APP_WORKSPACE_H

#include "app/app.h"

/* Opens a file in place of the present one, whose changes are dropped. */
bool app_open(App *app, const char *path, Error *error);

/* The same for a file that is open already. Takes over `database`. */
void app_show(App *app, Database *database);

#endif
