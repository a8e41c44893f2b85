/* Choosing a file on the screen, from the files of games in a folder. */
#ifndef TABIYA_APP_FILES_BROWSER_H
#define TABIYA_APP_FILES_BROWSER_H

#include "app/app.h"

/* Opens the browser if `path` is empty or a folder, and this is the full screen. The choice is
 * given to `command`, which must be a constant. */
bool browser_open(App *app, const char *command, Slice path);

#endif
