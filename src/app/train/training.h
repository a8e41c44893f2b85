/* The course of training on the board: from line to line, and back to the real game. */
#ifndef TABIYA_APP_TRAIN_TRAINING_H
#define TABIYA_APP_TRAIN_TRAINING_H

#include "app/app.h"
#include "train/lesson/lesson.h"

/* Puts the lesson, which it takes over, on the board. */
void training_begin(App *app, Lesson lesson);

/* Puts the real game back, and tells the score. */
void training_end(App *app);

/* Goes to the next line or puzzle, finished with this one or not. After the last, it ends. */
void training_go_on(App *app);

/* Call when the drill has made the student's move: says `verdict` of it, unless that is NULL, and
 * goes on. */
void training_follow_move(App *app, const char *verdict);

/* Does what is pending. */
void training_step(App *app);

/* Tells of an answer that could not be stored, if there is one. */
void training_report_failure(App *app);

#endif
