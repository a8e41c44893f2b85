/* The limits are Lichess's, on the time that a side has for forty moves. */
#include "report/speed.h"

#include "base/fold.h"
#include "game/tags.h"
#include "game/time_control.h"

enum { USUAL_MOVES = 40 };

static const struct {
    const char *name;
    int least_minutes;
} SPEEDS[SPEED_COUNT] = {
    [SPEED_BULLET] = {"bullet", 0},
    [SPEED_BLITZ] = {"blitz", 3},
    [SPEED_RAPID] = {"rapid", 8},
    [SPEED_CLASSICAL] = {"classical", 25},
    [SPEED_CORRESPONDENCE] = {"correspondence", 24 * 60},
    [SPEED_UNKNOWN] = {"unknown", 0},
};

/* An event such as "Paris Rapid & Blitz" does not tell. */
static Speed speed_named_in(const char *event)
{
    Speed found = SPEED_UNKNOWN;
    size_t count = 0;
    for (Speed speed = SPEED_BULLET; speed < SPEED_UNKNOWN && event != NULL; speed++) {
        if (fold_contains(event, SPEEDS[speed].name)) {
            found = speed;
            count++;
        }
    }
    return count == 1 ? found : SPEED_UNKNOWN;
}

Speed speed_of(const Game *game)
{
    TimeControl control = time_control_read_tags(game);
    if (!time_control_is_on(&control)) {
        return speed_named_in(game_tag(game, "Event"));
    }
    ClockStage first = control.stages[WHITE][0];
    Milliseconds time = first.base + USUAL_MOVES * (first.increment + first.delay);
    Speed speed = SPEED_CORRESPONDENCE;
    while (time < (Milliseconds)SPEEDS[speed].least_minutes * MINUTE) {
        speed--;
    }
    return speed;
}

const char *speed_name(Speed speed)
{
    return SPEEDS[speed].name;
}
