/* Searching the list of games for the pieces that the position editor has placed. */
#ifndef TABIYA_APP_EDIT_PATTERN_SEARCH_H
#define TABIYA_APP_EDIT_PATTERN_SEARCH_H

#include "app/app.h"
#include "chess/setup.h"

typedef struct {
    Setup setup;
    bool asks_turn; /* otherwise either side may be to move */
} PatternDraft;

/* The last pattern that was searched for, to go on from; or an empty one. */
PatternDraft pattern_search_last(const App *app);

/* Appends its words, each after a space. */
void pattern_search_write(const PatternDraft *draft, Buffer *out);

/* Adds it to the list's filter, in place of the last one, and shows the list. */
bool pattern_search_run(App *app, const PatternDraft *draft, Error *error);

#endif
