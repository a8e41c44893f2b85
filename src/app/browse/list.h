/* The list of games. */
#ifndef TABIYA_APP_BROWSE_LIST_H
#define TABIYA_APP_BROWSE_LIST_H

#include "app/app.h"

/* Opens it on the screen, or else prints it. */
bool list_show(App *app, Error *error);

#endif
