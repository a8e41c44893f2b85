/* The user's part in the game on Lichess: moves, proposals and chat. */
#ifndef TABIYA_APP_LICHESS_SENDING_H
#define TABIYA_APP_LICHESS_SENDING_H

#include "app/app.h"

/* Fails unless the game is running and the user is to move. */
bool sending_check_turn(const App *app, Error *error);

/* Sends a legal move, and shows it until the server says otherwise. */
void send_move(App *app, Move move, bool offers_draw);

/* Sends "resign" or "abort". */
bool send_action(App *app, const char *action, Error *error);

/* Proposes or accepts a "draw" or a "takeback", or else declines it. */
bool send_proposal(App *app, const char *what, bool is_wanted, Error *error);

/* Takes the win from an opponent who has left. */
bool send_claim(App *app, Error *error);

bool send_chat(App *app, Slice text, Error *error);

#endif
