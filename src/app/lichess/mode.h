/* The mode of the board while it shows the user's running game. */
#ifndef TABIYA_APP_LICHESS_MODE_H
#define TABIYA_APP_LICHESS_MODE_H

#include "app/app.h"
#include "app/command.h"

extern const Mode ONLINE_MODE;

/* Puts the board in that mode or takes it out, and bars or allows help, as the game now stands. */
void online_mode_follow(App *app);

#endif
