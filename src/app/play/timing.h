/* The clock of the game being played. It belongs to the end of that game's main line, wherever the
 * board is, and stands still while another game is shown. */
#ifndef TABIYA_APP_PLAY_TIMING_H
#define TABIYA_APP_PLAY_TIMING_H

#include "app/app.h"
#include "db/database.h"
#include "game/clock.h"

/* A zeroed Timing has no clock. */
typedef struct {
    bool is_attached;     /* to `game` */
    bool is_switched_off; /* by the user, for that game */
    GameId game;
    NodeId end; /* the move that `clock` is timing the reply to */
    Clock clock;
    bool is_paused;
    bool was_warned[COLOR_COUNT]; /* that time is short */
    Milliseconds now; /* as of the last command or tick, so that a frame and its deadline agree */
    bool knows_now;   /* false in a file that is new or has been hidden, until its next tick */

    /* By node, the clock as it stood straight after that move; zeroed if the move was not timed.
     * Whatever changes the end of the main line, the clock is set from here. */
    Clock *after;
    size_t after_count;
    size_t after_capacity;
} Timing;

/* That of the file that is shown. */
Timing *app_timing(const App *app);

/* The control that was last chosen, which new games get. */
TimeControl *timing_usual_control(const App *app);

/* Makes it that one; or none, for one that could not be typed, as in correspondence play. */
void timing_make_usual(const App *app, TimeControl control);

/* Takes the clock away. */
void timing_clear(Timing *timing);

/* Notes how the clock stood straight after that move. */
void timing_remember(Timing *timing, NodeId node, Clock clock);

/* Gives the current game a full clock, or takes its clock away if `control` is zeroed. An edit.
 * A game that was saved with this very control goes on from its last times instead. */
void timing_set(App *app, TimeControl control);

/* That of the game's clock, or else of its tags. Zeroed if it has neither, or was told `clock off`.
 */
TimeControl timing_control_of_game(const App *app);

/* Gives a saved game its clock again, by its tags and its last times. False if it has none of
 * those, or has a result or a clock. */
bool timing_resume(App *app);

/* Whether the game on the board has the clock. */
bool timing_applies(const App *app);

/* Whether it has the clock, and no result yet. */
bool timing_is_in_play(const App *app);

/* Call during the edit that adds `node`: a move that ends a turn gets its %clk. */
void timing_note_move(App *app, NodeId node);

/* Gives a game the clock that a server owns. It counts down while the game has no result, and no
 * flag falls here. */
void timing_set_remote(OpenFile *file, GameId game, Clock clock);
void timing_clear_remote(OpenFile *file);

/* The clock, of either kind, that is timing the game on the board; or NULL. */
const Clock *timing_live_clock(const App *app);

/* Whether a side of that clock is down to a tenth of its time, within 10 to 60 seconds. */
bool timing_is_short(const App *app, Color color);

/* The time to show for a side: the clock's, or else what the game records. False if neither. */
bool timing_shown(const App *app, Color color, Milliseconds *left);

/* "White 4:58, Black 5:00", with a word if paused. Appends nothing if there are no times. */
void timing_describe(const App *app, Buffer *out);

#endif
