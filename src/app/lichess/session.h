/* Signing in, and keeping the lobby up to date. Lichess gives a token one stream of events, so only
 * the copy of the program that holds a lock opens it. The others ask for the lists when they need
 * them. */
#ifndef TABIYA_APP_LICHESS_SESSION_H
#define TABIYA_APP_LICHESS_SESSION_H

#include "app/app.h"

/* Signs in, or has the lists asked for again if no events keep them fresh. No event tells whose
 * turn it is in a game. */
bool lichess_session_refresh(App *app, bool needs_turns, Error *error);

/* Whether the lobby now has all that was waiting for the user. */
bool lichess_session_is_settled(const App *app, Milliseconds now);

/* Asks for the list of games at once. */
void lichess_session_poll(App *app);

void lichess_session_tick(App *app, Milliseconds now);
Milliseconds lichess_session_deadline(const App *app);

#endif
