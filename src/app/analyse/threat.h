/* What the side that is not to move threatens. */
#ifndef TABIYA_APP_ANALYSE_THREAT_H
#define TABIYA_APP_ANALYSE_THREAT_H

#include "app/app.h"

/* The one that `threat` found in the position on the board, or NO_MOVE. */
Move threat_move(const App *app);

#endif
