/* The running clock. */
#ifndef TABIYA_APP_PLAY_CLOCK_H
#define TABIYA_APP_PLAY_CLOCK_H

#include "app/app.h"

/* Sets, starts or stops the clock to suit the game as it now is. */
void clock_follow_game(App *app);

/* The same, and gives back what the turn has taken so far. */
void clock_begin_turn_again(App *app);

#endif
