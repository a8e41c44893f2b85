/* Training: a mode in which the board shows a scratch copy of the game, with only the moves made so
 * far. No view or command can give away what it does not have. */
#ifndef TABIYA_APP_TRAIN_TRAINING_H
#define TABIYA_APP_TRAIN_TRAINING_H

#include "app/app.h"
#include "base/monotonic.h"
#include "train/lesson.h"

/* A zeroed Training is not running. */
typedef struct {
    bool is_running;
    bool is_finished; /* the screen still shows the last position, with the score */
    Lesson lesson;
    NodeId current;        /* the scratch game's node for the last move made */
    Milliseconds reply_at; /* or NEVER */

    /* What to put back afterwards. */
    Viewpoint origin;
    bool was_on_board; /* the focus */
    bool was_flipped;
    bool had_tree;
} Training;

Training *app_training(const App *app);

/* Puts the lesson, which it takes over, on the board. */
void training_begin(App *app, Lesson lesson);

/* Puts the real game back, and tells the score. */
void training_end(App *app);

/* Whether a line is over, and the screen waits to be told to go on. */
bool training_is_between_lines(const App *app);

/* These need a position that is waiting for the student's move. */
bool training_guess(App *app, Move move, Error *error);
void training_hint(App *app);
void training_show(App *app);

/* Goes to the next line or puzzle, finished with this one or not. After the last, it ends. */
void training_go_on(App *app);

/* Makes a reply that is being held back, and returns from any earlier move that is shown. */
void training_catch_up(App *app);

#endif
