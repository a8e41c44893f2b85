/* The position editor: a mode in which the board shows a Setup, until that becomes a new game, or
 * a pattern to search for. */
#ifndef TABIYA_APP_EDIT_POSITION_EDITOR_H
#define TABIYA_APP_EDIT_POSITION_EDITOR_H

#include "app/app.h"
#include "chess/setup.h"

/* What is being set up, or NULL while the editor is closed. */
const Setup *position_editor_setup(const App *app);

/* Whether it is open for a pattern. If so, `*asks_turn` says whether the side to move matters. */
bool position_editor_has_pattern(const App *app, bool *asks_turn);

/* Picks up the piece at the cursor, or puts the one in hand down there. */
void position_editor_select(App *app);

#endif
