/* A chess clock. It never looks at the time itself: every call is told what `now` is. */
#ifndef TABIYA_GAME_CLOCK_H
#define TABIYA_GAME_CLOCK_H

#include "game/time_control.h"

typedef struct {
    char text[48];
} ClockText;

/* A plain value: copy it to keep it. */
typedef struct {
    TimeControl control;
    Milliseconds left[COLOR_COUNT]; /* when this turn began */
    int moves[COLOR_COUNT];         /* that each side has made on it */
    Color turn;
    Milliseconds spent; /* on this turn, before `since` */
    Milliseconds since; /* when it last started, or NEVER while it is stopped */
} Clock;

/* A stopped clock with the full time on both sides. */
Clock clock_new(const TimeControl *control, Color turn);

/* That of the side's next move. */
ClockStage clock_stage(const Clock *clock, Color color);

/* Until the side gets more time, or 0 if it never will. */
int clock_moves_to_go(const Clock *clock, Color color);

static inline bool clock_is_running(const Clock *clock)
{
    return clock->since != NEVER;
}

/* Each does nothing if the clock is in that state already. */
void clock_start(Clock *clock, Milliseconds now);
void clock_stop(Clock *clock, Milliseconds now);

/* Stops it, and gives back the time that this turn has taken. */
void clock_reset_turn(Clock *clock);

/* Ends the turn, and adds the increment and any new stage's time. The next turn waits for
 * clock_start(). */
void clock_press(Clock *clock, Milliseconds now);

/* 0 once the flag has fallen. */
Milliseconds clock_left(const Clock *clock, Color color, Milliseconds now);

/* "1:30:00", "4:07", or "0:09.3" in the last ten seconds. Rounded up, so that only a fallen flag
 * reads zero. */
ClockText clock_format(Milliseconds left);

/* When that text next changes, or NEVER. The last change is the fall of the flag. */
Milliseconds clock_next_change(const Clock *clock, Milliseconds now);

/* Writes the mover's time as the move's %clk, rounded up to a second. */
void clock_record(Game *game, NodeId node, Milliseconds left);

/* By the game's %clk commands, what was left after `node` to the side that made that move, or with
 * `is_mover` false to the other side. False if the game does not say. */
bool clock_recorded(const Game *game, NodeId node, bool is_mover, Milliseconds *left);

/* Ends the turn of a stopped clock with that move, and with the time that the game records for it.
 */
void clock_replay(Clock *clock, const Game *game, NodeId node);

#endif
