/* The work on files that goes on between keys: loading, and filling the list and the tree. */
#ifndef TABIYA_APP_FILES_LOADING_H
#define TABIYA_APP_FILES_LOADING_H

#include "app/app.h"

/* Whether the open file is being read without anyone having asked. */
bool app_is_loading(const App *app);

/* How far that has come, in per cent. */
int app_loading_percent(const App *app);

#endif
