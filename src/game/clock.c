/* Time controls, the clock, and the times that a game records. */
#include "game/clock.h"

#include <stdio.h>

#include "base/ascii.h"
#include "game/embedded.h"
#include "game/tags.h"

enum {
    TENTH = 100,
    TENTHS_FROM = 10 * SECOND,
    MOST_MINUTES = 24 * 60,
    MOST_SECONDS = 3600,
};

static Slice take_digits(Slice *text)
{
    Slice digits = {text->data, 0};
    while (digits.length < text->length && ascii_is_digit(text->data[digits.length])) {
        digits.length++;
    }
    *text = slice_drop(*text, digits.length);
    return digits;
}

/* A decimal number of minutes, to the nearest second. */
static bool take_minutes(Slice *text, Milliseconds *time)
{
    Slice whole = take_digits(text);
    int minutes = 0;
    if (whole.length > 0 ? !slice_to_int(whole, 0, MOST_MINUTES, &minutes)
                         : !slice_starts_with(*text, ".")) {
        return false;
    }

    *time = (Milliseconds)minutes * MINUTE;
    Slice fraction = slice_take_prefix(text, ".") ? take_digits(text) : slice_of("");
    Milliseconds unit = MINUTE;
    for (size_t i = 0; i < fraction.length; i++) {
        unit /= 10;
        *time += (fraction.data[i] - '0') * unit;
    }
    *time = (*time + SECOND / 2) / SECOND * SECOND;
    return true;
}

/* Takes `sign` and a number of seconds, if the text starts with that sign. */
static bool take_seconds(Slice *text, const char *sign, Milliseconds *time)
{
    int seconds = 0;
    if (slice_take_prefix(text, sign) &&
        !slice_to_int(take_digits(text), 0, MOST_SECONDS, &seconds)) {
        return false;
    }
    *time = (Milliseconds)seconds * SECOND;
    return true;
}

bool time_control_parse(Slice text, TimeControl *control, Error *error)
{
    TimeControl read = {0};
    if (slice_is(text, "off")) {
        *control = read;
        return true;
    }
    if (!take_minutes(&text, &read.base) || !take_seconds(&text, "+", &read.increment) ||
        !take_seconds(&text, "d", &read.delay) || text.length > 0) {
        return FAIL(error,
                    "a clock is minutes (up to %d) and seconds a move (up to %d): 5+3, or 5d3 "
                    "for a delay",
                    MOST_MINUTES, MOST_SECONDS);
    }
    if (read.base == 0) {
        return FAIL(error, "a clock needs at least a second to start with");
    }
    *control = read;
    return true;
}

static ClockText text_from(Buffer *buffer)
{
    ClockText text;
    snprintf(text.text, sizeof text.text, "%s", buffer_text(buffer));
    buffer_free(buffer);
    return text;
}

ClockText time_control_format(TimeControl control)
{
    if (control.base == 0) {
        return (ClockText){"off"};
    }
    Buffer text = {0};
    buffer_printf(&text, "%d", (int)(control.base / MINUTE));
    int hundredths = (int)((control.base % MINUTE * 100 + MINUTE / 2) / MINUTE);
    if (hundredths % 10 != 0) {
        buffer_printf(&text, ".%02d", hundredths);
    } else if (hundredths > 0) {
        buffer_printf(&text, ".%d", hundredths / 10);
    }
    if (control.increment > 0 || control.delay == 0) {
        buffer_printf(&text, "+%d", (int)(control.increment / SECOND));
    }
    if (control.delay > 0) {
        buffer_printf(&text, "d%d", (int)(control.delay / SECOND));
    }
    return text_from(&text);
}

ClockText time_control_tag(TimeControl control)
{
    Buffer text = {0};
    buffer_printf(&text, "%d", (int)(control.base / SECOND));
    if (control.increment > 0) {
        buffer_printf(&text, "+%d", (int)(control.increment / SECOND));
    }
    return text_from(&text);
}

Clock clock_new(TimeControl control, Color turn)
{
    return (Clock){control, {control.base, control.base}, turn, 0, NEVER};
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

void clock_press(Clock *clock, Milliseconds now)
{
    clock->left[clock->turn] = clock_left(clock, clock->turn, now) + clock->control.increment;
    clock->turn = opponent_of(clock->turn);
    clock->spent = 0;
    clock->since = NEVER;
}

Milliseconds clock_left(const Clock *clock, Color color, Milliseconds now)
{
    Milliseconds charged = color == clock->turn ? spent_by(clock, now) - clock->control.delay : 0;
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
    Buffer text = {0};
    if (shown >= HOUR) {
        buffer_printf(&text, "%d:%02d:%02d", (int)(shown / HOUR), minutes, seconds);
    } else {
        buffer_printf(&text, "%d:%02d", minutes, seconds);
    }
    if (shown < TENTHS_FROM) {
        buffer_printf(&text, ".%d", (int)(shown % SECOND / TENTH));
    }
    return text_from(&text);
}

Milliseconds clock_next_change(const Clock *clock, Milliseconds now)
{
    Milliseconds left = clock_left(clock, clock->turn, now);
    if (!clock_is_running(clock) || left == 0) {
        return NEVER;
    }
    Milliseconds next_shown = rounded_up(left, shown_unit(left)) - shown_unit(left);
    Milliseconds spent_then = clock->control.delay + clock->left[clock->turn] - next_shown;
    return now + spent_then - spent_by(clock, now);
}

void clock_record(Game *game, NodeId node, Milliseconds left)
{
    embedded_set_clock(game, node, rounded_up(left, SECOND));
}

/* Before its first move a side has the first period of a TimeControl such as 40/7200:1800+30. */
static bool starting_time(const Game *game, Milliseconds *left)
{
    const char *tag = game_known_tag(game, "TimeControl");
    NodeId first = game_node(game, ROOT_NODE)->child;
    if (tag == NULL || first == NO_NODE || !embedded_clock(game, first, left)) {
        return false;
    }

    Slice period = slice_of(tag);
    Slice digits = take_digits(&period);
    if (slice_take_prefix(&period, "/")) {
        digits = take_digits(&period);
    }
    int seconds = 0;
    bool is_read = slice_to_int(digits, 1, INT32_MAX, &seconds);
    *left = (Milliseconds)seconds * SECOND;
    return is_read;
}

bool clock_recorded(const Game *game, NodeId node, bool is_mover, Milliseconds *left)
{
    if (!is_mover && node != ROOT_NODE) {
        node = game_node(game, node)->parent;
    }
    return node != ROOT_NODE ? embedded_clock(game, node, left) : starting_time(game, left);
}
