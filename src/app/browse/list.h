/* The list of games. */
#ifndef TABIYA_APP_BROWSE_LIST_H
#define TABIYA_APP_BROWSE_LIST_H

#include "app/app.h"

/* Opens it on the screen, or else prints it. */
bool list_show(App *app, Error *error);

/* Closes it, and makes it the list of the shown file's games again, whatever their positions. */
void list_close(App *app);

#endif
