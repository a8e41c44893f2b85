/* The clock, and the times that a game records. */
#include "game/clock.h"

#include <stdio.h>

#include "game/embedded.h"

enum { TENTH = 100, TENTHS_FROM = 10 * SECOND };

Clock clock_new(const TimeControl *control, Color turn)
{
    return (Clock){.control = *control,
                   .left = {control->stages[WHITE][0].base, control->stages[BLACK][0].base},
                   .turn = turn,
                   .since = NEVER};
}

ClockStage clock_stage(const Clock *clock, Color color)
{
    int made = 0;
    return time_control_stage(&clock->control, color, clock->moves[color], &made);
}

int clock_moves_to_go(const Clock *clock, Color color)
{
    int made = 0;
    ClockStage stage = time_control_stage(&clock->control, color, clock->moves[color], &made);
    return stage.moves > 0 ? stage.moves - made : 0;
}

static Milliseconds spent_by(const Clock *clock, Milliseconds now)
{
    return clock->spent + (clock_is_running(clock) ? now - clock->since : 0);
}

void clock_start(Clock *clock, Milliseconds now)
{
    if (!clock_is_running(clock)) {
        clock->since = now;
    }
}

void clock_stop(Clock *clock, Milliseconds now)
{
    clock->spent = spent_by(clock, now);
    clock->since = NEVER;
}

void clock_reset_turn(Clock *clock)
{
    clock->spent = 0;
    clock->since = NEVER;
}

void clock_press(Clock *clock, Milliseconds now)
{
    Color mover = clock->turn;
    bool ends_stage = clock_moves_to_go(clock, mover) == 1;
    clock->left[mover] = clock_left(clock, mover, now) + clock_stage(clock, mover).increment;
    clock->moves[mover]++;
    clock->left[mover] += ends_stage ? clock_stage(clock, mover).base : 0;
    clock->turn = opponent_of(mover);
    clock_reset_turn(clock);
}

Milliseconds clock_left(const Clock *clock, Color color, Milliseconds now)
{
    Milliseconds charged =
        color == clock->turn ? spent_by(clock, now) - clock_stage(clock, color).delay : 0;
    if (charged <= 0) {
        return clock->left[color];
    }
    return charged < clock->left[color] ? clock->left[color] - charged : 0;
}

static Milliseconds rounded_up(Milliseconds time, Milliseconds unit)
{
    return (time + unit - 1) / unit * unit;
}

static Milliseconds shown_unit(Milliseconds left)
{
    return left <= TENTHS_FROM ? TENTH : SECOND;
}

ClockText clock_format(Milliseconds left)
{
    Milliseconds shown = rounded_up(left, shown_unit(left));
    int minutes = (int)(shown % HOUR / MINUTE);
    int seconds = (int)(shown % MINUTE / SECOND);
    ClockText text;
    if (shown >= HOUR) {
        snprintf(text.text, sizeof text.text, "%d:%02d:%02d", (int)(shown / HOUR), minutes,
                 seconds);
    } else if (shown >= TENTHS_FROM) {
        snprintf(text.text, sizeof text.text, "%d:%02d", minutes, seconds);
    } else {
        snprintf(text.text, sizeof text.text, "0:%02d.%d", seconds, (int)(shown % SECOND / TENTH));
    }
    return text;
}

Milliseconds clock_next_change(const Clock *clock, Milliseconds now)
{
    Milliseconds left = clock_left(clock, clock->turn, now);
    if (!clock_is_running(clock) || left == 0) {
        return NEVER;
    }
    Milliseconds next_shown = rounded_up(left, shown_unit(left)) - shown_unit(left);
    Milliseconds spent_then =
        clock_stage(clock, clock->turn).delay + clock->left[clock->turn] - next_shown;
    return now + spent_then - spent_by(clock, now);
}

void clock_record(Game *game, NodeId node, Milliseconds left)
{
    embedded_set_clock(game, node, rounded_up(left, SECOND));
}

/* Before its first move a side has the time of its first stage. */
static bool starting_time(const Game *game, Color color, Milliseconds *left)
{
    NodeId first = game_node(game, ROOT_NODE)->child;
    if (first == NO_NODE || !embedded_clock(game, first, left)) {
        return false;
    }
    *left = time_control_read_tags(game).stages[color][0].base;
    return *left > 0;
}

bool clock_recorded(const Game *game, NodeId node, bool is_mover, Milliseconds *left)
{
    bool is_first_mover = node == ROOT_NODE && !is_mover;
    if (!is_mover && node != ROOT_NODE) {
        node = game_node(game, node)->parent;
    }
    Color first = game->start.turn;
    return node != ROOT_NODE
               ? embedded_clock(game, node, left)
               : starting_time(game, is_first_mover ? first : opponent_of(first), left);
}

void clock_replay(Clock *clock, const Game *game, NodeId node)
{
    Color mover = clock->turn;
    Milliseconds left = 0;
    clock_press(clock, 0);
    if (embedded_clock(game, node, &left) && left > 0) {
        clock->left[mover] = left;
    }
}
