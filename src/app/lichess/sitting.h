/* The user's game on Lichess, in a file of its own. The board only mirrors the server, but for a
 * move that is on its way there. */
#ifndef TABIYA_APP_LICHESS_SITTING_H
#define TABIYA_APP_LICHESS_SITTING_H

#include "app/app.h"
#include "online/play/words.h"

/* Opens the game's stream. It comes onto the board when that has told it. */
void sitting_join(App *app, LichessId id);

/* The file that has the game; or NULL. */
OpenFile *sitting_file(const App *app);

/* Puts the game into that file, with any move that is on its way. */
void sitting_mirror(App *app);

void sitting_tick(App *app, Milliseconds now);
Milliseconds sitting_deadline(const App *app);

/* Whether a script must wait: for the game to begin, the reply to its move, or an answer. */
bool sitting_is_busy(const App *app);

#endif
