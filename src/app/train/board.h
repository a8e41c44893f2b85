/* What training puts on the board. */
#ifndef TABIYA_APP_TRAIN_BOARD_H
#define TABIYA_APP_TRAIN_BOARD_H

#include "app/app.h"

/* Shows the drill as it stands. */
void training_update_board(App *app);

/* The same for a line that has just begun. The screen then plays through the moves that lead to it,
 * from where they part from those on the board. */
void training_lead_in(App *app);

/* Plays the next of those moves. */
void training_step_in(App *app);

#endif
