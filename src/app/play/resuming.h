/* Going on with a saved game against the computer, of which only the tags tell. */
#ifndef TABIYA_APP_PLAY_RESUMING_H
#define TABIYA_APP_PLAY_RESUMING_H

#include "app/play/opponent.h"

/* The sides that the tags of the game on the board give to the computer. */
Players resuming_players(const App *app);

#endif
