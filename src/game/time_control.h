/* How much time each side has for a game, as it is typed and as PGN's tags have it. */
#ifndef TABIYA_GAME_TIME_CONTROL_H
#define TABIYA_GAME_TIME_CONTROL_H

#include "base/error.h"
#include "base/monotonic.h"
#include "game/game.h"

enum { MOST_STAGES = 4 };

/* All in whole seconds, as PGN has them. */
typedef struct {
    Milliseconds base;
    Milliseconds increment; /* added after each move */
    Milliseconds delay;     /* passes at each move before the clock counts down */
    int moves;              /* that it lasts, or 0 for the rest of the game */
} ClockStage;

/* A side's stages are followed by zeroed ones. If the last has a number of moves, it repeats. A
 * zeroed control stands for no clock. */
typedef struct {
    ClockStage stages[COLOR_COUNT][MOST_STAGES];
} TimeControl;

typedef struct {
    char text[208];
} ControlText;

static inline bool time_control_is_on(const TimeControl *control)
{
    return control->stages[WHITE][0].base > 0;
}

/* Reads "off", or stages of the form [MOVES/]MINUTES[+INCREMENT][dDELAY] with ':' between them.
 * For odds, "v" and Black's follow: "5+3", "25d5", "40/90+30:30+30", "10+0 v 3+2". */
bool time_control_parse(Slice text, TimeControl *control, Error *error);

/* The reverse. */
ControlText time_control_format(const TimeControl *control);

/* Whether both sides have the same time, in one stage. */
bool time_control_is_simple(const TimeControl *control);

/* With the sides' times exchanged. */
TimeControl time_control_swapped(const TimeControl *control);

/* The stage of a side's next move, when it has made `moves`. `*made` of those were in that stage.
 */
ClockStage time_control_stage(const TimeControl *control, Color color, int moves, int *made);

/* Sets TimeControl, and for odds WhiteTimeControl and BlackTimeControl too; or with no clock,
 * removes them. PGN has no way to give a delay. */
void time_control_write_tags(const TimeControl *control, Game *game);

/* Zeroed if the tags give none. */
TimeControl time_control_read_tags(const Game *game);

/* Whether the game's tags are those of the control. */
bool time_control_fits_tags(const TimeControl *control, const Game *game);

#endif
