/* The work on files that goes on between keys: loading, and filling the list and the tree. */
#ifndef TABIYA_APP_BACKGROUND_H
#define TABIYA_APP_BACKGROUND_H

#include "app/app.h"

/* Whether the open file is being read without anyone having asked. */
bool background_is_loading(const App *app);

/* How far that has come, in per cent. */
int background_progress(const App *app);

bool background_has_work(const App *app);

/* Does a little of it, and tells of a file that could not be read to its end. */
void background_work(App *app);

#endif
