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

/* Fails unless the game is running and the user is to move. */
bool sitting_check_turn(const App *app, Error *error);

/* Sends a legal move, and shows it until the server says otherwise. */
void sitting_move(App *app, Move move, bool offers_draw);

/* Sends such as "resign" or "draw/yes". */
bool sitting_ask(App *app, const char *action, Error *error);

bool sitting_say(App *app, Slice text, Error *error);

void sitting_tick(App *app, Milliseconds now);
Milliseconds sitting_deadline(const App *app);

/* Whether a script must wait: for the game to begin, the reply to its move, or an answer. */
bool sitting_is_busy(const App *app);

#endif
