/* A move that the user makes during the opponent's turn. It is played as soon as the reply has
 * come, if it is legal then. */
#ifndef TABIYA_APP_PLAY_PREMOVING_H
#define TABIYA_APP_PLAY_PREMOVING_H

#include "app/app.h"
#include "chess/premove.h"

/* Whether a move on the board would now be one: against the computer or online, and not in a
 * script. It is for the side that is not to move. */
bool premoving_is_possible(const App *app);

/* Call only then. It takes the place of any other. */
bool premoving_set(App *app, const Spelling *spelling, Error *error);

/* Whether the typed text is meant as one. */
bool premoving_is_typed(const App *app, Slice text);
bool premoving_type(App *app, Slice text, Error *error);

/* The one that waits, as an arrow; or NO_MOVE. */
Move premoving_arrow(const App *app);

/* False if none waits. */
bool premoving_cancel(App *app);

#endif
