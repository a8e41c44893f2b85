/* Reading and writing time controls. */
#include "game/time_control.h"

#include <stdio.h>

#include "game/tags.h"

enum { MOST_MINUTES = 24 * 60, MOST_SECONDS = 3600, MOST_MOVES_IN_A_STAGE = 999 };

/* People type minutes, and tags have seconds. */
typedef enum { FORM_TYPED, FORM_TAG } Form;

static const char *const SIDE_TAGS[COLOR_COUNT] = {"WhiteTimeControl", "BlackTimeControl"};

/* A decimal number of minutes, to the nearest second. */
static bool take_minutes(Slice *text, Milliseconds *time)
{
    Slice whole = slice_take_digits(text);
    int minutes = 0;
    if (whole.length > 0 ? !slice_to_int(whole, 0, MOST_MINUTES, &minutes)
                         : !slice_starts_with(*text, ".")) {
        return false;
    }

    *time = (Milliseconds)minutes * MINUTE;
    Slice fraction = slice_take_prefix(text, ".") ? slice_take_digits(text) : slice_of("");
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
        !slice_to_int(slice_take_digits(text), 0, MOST_SECONDS, &seconds)) {
        return false;
    }
    *time = (Milliseconds)seconds * SECOND;
    return true;
}

static bool take_base(Slice *text, Form form, Milliseconds *time)
{
    if (form == FORM_TYPED) {
        return take_minutes(text, time);
    }
    int seconds = 0;
    bool is_read = slice_to_int(slice_take_digits(text), 0, INT32_MAX, &seconds);
    *time = (Milliseconds)seconds * SECOND;
    return is_read;
}

static bool read_stage(Slice text, Form form, ClockStage *stage)
{
    if (slice_has(text, '/') &&
        !slice_to_int(slice_take_until(&text, '/'), 1, MOST_MOVES_IN_A_STAGE, &stage->moves)) {
        return false;
    }
    return take_base(&text, form, &stage->base) && take_seconds(&text, "+", &stage->increment) &&
           take_seconds(&text, "d", &stage->delay) && text.length == 0;
}

static bool read_stages(Slice text, Form form, ClockStage stages[MOST_STAGES], Error *error)
{
    for (size_t i = 0; i < MOST_STAGES; i++) {
        bool is_last = !slice_has(text, ':');
        if (!read_stage(slice_trim(slice_take_until(&text, ':')), form, &stages[i])) {
            return FAIL(error,
                        "a clock is minutes (up to %d) and seconds a move (up to %d): 5+3, 5d3 for "
                        "a delay, 40/90:30 for stages, or 10+0 v 3+2 for odds",
                        MOST_MINUTES, MOST_SECONDS);
        }
        if (stages[i].base == 0) {
            return FAIL(error, "a clock needs at least a second to start with");
        }
        if (is_last) {
            return true;
        }
        if (stages[i].moves == 0) {
            return FAIL(error, "a stage before the last needs its number of moves, as in 40/90:30");
        }
    }
    return FAIL(error, "a clock has at most %d stages", MOST_STAGES);
}

bool time_control_parse(Slice text, TimeControl *control, Error *error)
{
    TimeControl read = {0};
    Slice black = text;
    Slice white = slice_has(text, 'v') ? slice_take_until(&black, 'v') : text;
    if (!slice_is(text, "off") && !(read_stages(white, FORM_TYPED, read.stages[WHITE], error) &&
                                    read_stages(black, FORM_TYPED, read.stages[BLACK], error))) {
        return false;
    }
    *control = read;
    return true;
}

static void write_minutes(Milliseconds time, Buffer *out)
{
    buffer_printf(out, "%d", (int)(time / MINUTE));
    int hundredths = (int)((time % MINUTE * 100 + MINUTE / 2) / MINUTE);
    if (hundredths % 10 != 0) {
        buffer_printf(out, ".%02d", hundredths);
    } else if (hundredths > 0) {
        buffer_printf(out, ".%d", hundredths / 10);
    }
}

static void write_stage(ClockStage stage, Form form, Buffer *out)
{
    if (stage.moves > 0) {
        buffer_printf(out, "%d/", stage.moves);
    }
    if (form == FORM_TYPED) {
        write_minutes(stage.base, out);
    } else {
        buffer_printf(out, "%d", (int)(stage.base / SECOND));
    }
    if (stage.increment > 0 || (form == FORM_TYPED && stage.delay == 0)) {
        buffer_printf(out, "+%d", (int)(stage.increment / SECOND));
    }
    if (stage.delay > 0 && form == FORM_TYPED) {
        buffer_printf(out, "d%d", (int)(stage.delay / SECOND));
    }
}

static ControlText text_from(Buffer *buffer)
{
    ControlText text;
    snprintf(text.text, sizeof text.text, "%s", buffer_text(buffer));
    buffer_free(buffer);
    return text;
}

static ControlText side_text(const TimeControl *control, Color color, Form form)
{
    Buffer text = {0};
    for (size_t i = 0; i < MOST_STAGES && control->stages[color][i].base > 0; i++) {
        buffer_add(&text, i > 0 ? ":" : "");
        write_stage(control->stages[color][i], form, &text);
    }
    return text_from(&text);
}

static bool has_odds(const TimeControl *control, Form form)
{
    return strcmp(side_text(control, WHITE, form).text, side_text(control, BLACK, form).text) != 0;
}

ControlText time_control_format(const TimeControl *control)
{
    Buffer text = {0};
    buffer_add(&text,
               time_control_is_on(control) ? side_text(control, WHITE, FORM_TYPED).text : "off");
    if (has_odds(control, FORM_TYPED)) {
        buffer_printf(&text, " v %s", side_text(control, BLACK, FORM_TYPED).text);
    }
    return text_from(&text);
}

bool time_control_is_simple(const TimeControl *control)
{
    return control->stages[WHITE][0].moves == 0 && !has_odds(control, FORM_TYPED);
}

TimeControl time_control_swapped(const TimeControl *control)
{
    TimeControl swapped;
    for (size_t i = 0; i < MOST_STAGES; i++) {
        swapped.stages[WHITE][i] = control->stages[BLACK][i];
        swapped.stages[BLACK][i] = control->stages[WHITE][i];
    }
    return swapped;
}

ClockStage time_control_stage(const TimeControl *control, Color color, int moves, int *made)
{
    const ClockStage *stage = control->stages[color];
    const ClockStage *last = stage + MOST_STAGES - 1;
    while (stage < last && stage[1].base > 0 && moves >= stage->moves) {
        moves -= stage->moves;
        stage++;
    }
    *made = stage->moves > 0 ? moves % stage->moves : moves;
    return *stage;
}

static void write_tag(Game *game, const char *name, const char *value)
{
    if (value[0] != '\0') {
        game_set_tag(game, slice_of(name), slice_of(value));
    } else {
        game_remove_tag(game, slice_of(name));
    }
}

void time_control_write_tags(const TimeControl *control, Game *game)
{
    write_tag(game, "TimeControl", side_text(control, WHITE, FORM_TAG).text);
    for (Color color = WHITE; color <= BLACK; color++) {
        ControlText own = side_text(control, color, FORM_TAG);
        write_tag(game, SIDE_TAGS[color], has_odds(control, FORM_TAG) ? own.text : "");
    }
}

TimeControl time_control_read_tags(const Game *game)
{
    TimeControl control = {0};
    Error ignored;
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *tag = game_known_tag(game, SIDE_TAGS[color]);
        tag = tag != NULL ? tag : game_known_tag(game, "TimeControl");
        if (tag == NULL || !read_stages(slice_of(tag), FORM_TAG, control.stages[color], &ignored)) {
            return (TimeControl){0};
        }
    }
    return control;
}

bool time_control_fits_tags(const TimeControl *control, const Game *game)
{
    TimeControl tagged = time_control_read_tags(game);
    for (Color color = WHITE; color <= BLACK; color++) {
        if (strcmp(side_text(control, color, FORM_TAG).text,
                   side_text(&tagged, color, FORM_TAG).text) != 0) {
            return false;
        }
    }
    return true;
}
