/* Setting, reading and pausing the clock. */
#include "app/handlers.h"
#include "app/play.h"

static void show_times(App *app)
{
    size_t before = app->output.length;
    timing_describe(app, &app->output);
    buffer_add(&app->output, app->output.length > before ? "\n" : "No clock\n");
}

bool run_clock(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        show_times(app);
        return true;
    }

    TimeControl control;
    if (!time_control_parse(arguments, &control, error)) {
        return false;
    }
    if (control.base > 0 &&
        !(play_check_editable(app, error) && play_check_unfinished(app, error))) {
        return false;
    }
    timing_set(app, control);
    app_say(app, MESSAGE_NOTE, "Clock %s.", time_control_format(control).text);
    return true;
}

bool run_pause(App *app, Slice arguments UNUSED, Error *error)
{
    if (!timing_applies(app) && !opponent_applies(app)) {
        return FAIL(error, "this game has no clock; `clock 5+3` gives it one");
    }
    if (!play_check_unfinished(app, error)) {
        return false;
    }
    app->timing.is_paused = !app->timing.is_paused;
    if (app->front_end != FRONT_SCREEN) {
        const char *going = timing_applies(app) ? "The clock is running." : "The game goes on.";
        app_say(app, MESSAGE_NOTE, "%s", app->timing.is_paused ? "Paused." : going);
    }
    return true;
}
