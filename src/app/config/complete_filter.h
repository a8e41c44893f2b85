/* What the end of a filter may become: an option, a name from the open file, or a pattern's name.
 */
#ifndef TABIYA_APP_CONFIG_COMPLETE_FILTER_H
#define TABIYA_APP_CONFIG_COMPLETE_FILTER_H

#include "app/app.h"
#include "base/intern.h"

/* Adds each to `words`, and returns the end of `filter` that they would replace. */
Slice complete_filter(const App *app, Slice filter, StringTable *words);

/* Adds the open file's players whose names begin with `typed`. */
void complete_player(const App *app, Slice typed, StringTable *names);

#endif
