/* The clock of the game being played. It belongs to the end of that game's main line, wherever the
 * board is, and stands still while another game is shown. */
#ifndef TABIYA_APP_TIMING_H
#define TABIYA_APP_TIMING_H

#include "db/database.h"
#include "game/clock.h"

typedef struct App App;

/* A zeroed Timing has no clock. */
typedef struct {
    TimeControl control; /* for new games too */
    bool is_attached;    /* to `game` */
    GameId game;
    NodeId end; /* the move that `clock` is timing the reply to */
    Clock clock;
    bool is_paused;
    Milliseconds now; /* as of the last command or tick, so that a frame and its deadline agree */

    /* By node, the clock as it stood straight after that move; zeroed if the move was not timed.
     * Whatever changes the end of the main line, the clock is set from here. */
    Clock *after;
    size_t after_count;
    size_t after_capacity;
} Timing;

void timing_free(Timing *timing);

/* Gives the current game a full clock, or takes its clock away if `control` is zeroed. An edit. */
void timing_set(App *app, TimeControl control);

/* Whether the game on the board has the clock. */
bool timing_applies(const App *app);

/* Call during the edit that adds `node`: a move that ends a turn gets its %clk. */
void timing_note_move(App *app, NodeId node);

/* Brings the time up to `now`, and ends the game if a flag has fallen. Not during an edit. */
void timing_tick(App *app, Milliseconds now);

/* Call after every command: sets, starts or stops the clock to suit the game as it now is. */
void timing_follow(App *app);

/* When a digit next changes, or NEVER. */
Milliseconds timing_deadline(const App *app);

/* The time to show for a side: the clock's, or else what the game records. False if neither. */
bool timing_shown(const App *app, Color color, Milliseconds *left);

/* "White 4:58, Black 5:00", with a word if paused. Appends nothing if there are no times. */
void timing_describe(const App *app, Buffer *out);

#endif
