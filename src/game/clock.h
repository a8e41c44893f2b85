/* A chess clock. It never looks at the time itself: every call is told what `now` is. */
#ifndef TABIYA_GAME_CLOCK_H
#define TABIYA_GAME_CLOCK_H

#include "base/error.h"
#include "base/monotonic.h"
#include "game/game.h"

/* All in whole seconds, as PGN has them. A zeroed control stands for no clock. */
typedef struct {
    Milliseconds base;
    Milliseconds increment; /* added after each move */
    Milliseconds delay;     /* passes at each move before the clock counts down */
} TimeControl;

typedef struct {
    char text[48];
} ClockText;

/* Reads MINUTES[+INCREMENT][dDELAY], such as "5+3", "0.5" or "25d5"; or "off". */
bool time_control_parse(Slice text, TimeControl *control, Error *error);

/* The reverse. */
ClockText time_control_format(TimeControl control);

/* The value of the TimeControl tag, which has no way to give a delay. */
ClockText time_control_tag(TimeControl control);

/* A plain value: copy it to keep it. */
typedef struct {
    TimeControl control;
    Milliseconds left[COLOR_COUNT]; /* when this turn began */
    Color turn;
    Milliseconds spent; /* on this turn, before `since` */
    Milliseconds since; /* when it last started, or NEVER while it is stopped */
} Clock;

/* A stopped clock with the full time on both sides. */
Clock clock_new(TimeControl control, Color turn);

static inline bool clock_is_running(const Clock *clock)
{
    return clock->since != NEVER;
}

/* Each does nothing if the clock is in that state already. */
void clock_start(Clock *clock, Milliseconds now);
void clock_stop(Clock *clock, Milliseconds now);

/* Ends the turn and adds the increment. The opponent's turn waits for clock_start(). */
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

#endif
