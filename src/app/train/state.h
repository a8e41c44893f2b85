/* Training: a mode in which the board shows a scratch copy of the game, with only the moves made so
 * far. No view or command can give away what it does not have. */
#ifndef TABIYA_APP_TRAIN_STATE_H
#define TABIYA_APP_TRAIN_STATE_H

#include "app/app.h"
#include "train/lesson/referee.h"

/* What the screen will do by itself. The other front ends do everything at once. */
typedef enum {
    PENDING_NOTHING,
    PENDING_LEAD_IN, /* play the next of the moves that lead to the question */
    PENDING_REPLY,
    PENDING_NEXT_DRILL,
} Pending;

/* A zeroed Training is not running. */
typedef struct {
    bool is_running;
    bool is_finished; /* the screen still shows the last position, with the score */
    Lesson lesson;

    /* The scratch game's nodes for the last move made, and for any that is shown after it. */
    NodeId current;
    NodeId shown;

    Pending pending;
    Milliseconds pending_at;
    Milliseconds lead_in_pace;
    bool shows_new_move;
    bool is_move_early; /* it was typed before its position was on the board */

    Referee referee;
    bool is_move_given; /* the referee's is from `show` */
    Move refused;       /* these three are of the last try in this position */
    Move refutation;
    Buffer remark;

    /* What to put back afterwards. */
    Viewpoint origin;
    bool was_on_board; /* the focus */
    bool was_flipped;
    bool had_tree;
} Training;

Training *app_training(const App *app);
void training_clear(App *app);

static inline bool training_is_paced(const App *app)
{
    return app->front_end == FRONT_SCREEN;
}

/* Whether a line is over, and the screen waits to be told to go on. */
bool training_is_between_lines(const App *app);

/* The same, or it shows a new move. */
bool training_awaits_key(const App *app);

/* Says it at once: the message holds only one thing, and a script would not print all kinds. */
void training_tell(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

void training_wait(App *app, Pending pending, Milliseconds delay);

#endif
