/* The student's answers, and the engine's opinion of them. */
#ifndef TABIYA_APP_TRAIN_ANSWERS_H
#define TABIYA_APP_TRAIN_ANSWERS_H

#include "app/app.h"

/* Brings the board to the position that waits for the student's move, without any more pauses.
 * Fails if there is none. */
bool training_catch_up(App *app, Error *error);

/* Has a move that the engine is judging count, before the student leaves it. */
void training_settle_move(App *app);

/* These need that position. */
bool training_guess(App *app, Move move, Error *error);
bool training_show(App *app, Error *error);
void training_hint(App *app);

#endif
