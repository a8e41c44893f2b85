/* Running the clock, and the commands that set, read and pause it. */
#include "app/play/clock.h"

#include "app/command.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/play/timing.h"
#include "app/task.h"
#include "game/line.h"

static bool has_flag_fallen(const Timing *timing)
{
    return clock_left(&timing->clock, timing->clock.turn, timing->now) == 0;
}

/* Makes it the turn after `end`: from that turn's beginning if it was timed, and otherwise with
 * the times as they are. */
static void turn_to(Timing *timing, const Game *game, NodeId end)
{
    Clock clock = clock_new(&timing->clock.control, line_position(game, end).turn);
    if (end < timing->after_count && time_control_is_on(&timing->after[end].control)) {
        clock = timing->after[end];
    } else {
        for (Color color = WHITE; color <= BLACK; color++) {
            Milliseconds left = clock_left(&timing->clock, color, timing->now);
            clock.left[color] = left > 0 ? left : timing->clock.left[color];
            clock.moves[color] = timing->clock.moves[color];
        }
        timing_remember(timing, end, clock);
    }
    timing->clock = clock;
    timing->end = end;
}

static void follow_main_line(App *app)
{
    Timing *timing = app_timing(app);
    const Game *game = &app->file->document.game;
    if (timing_applies(app)) {
        NodeId end = line_end(game, ROOT_NODE);
        if (end != timing->end || (timing_is_in_play(app) && has_flag_fallen(timing))) {
            turn_to(timing, game, end);
        }
    }
}

static bool awaits_first_move(const App *app)
{
    Color person = WHITE;
    return opponent_faces(app, &person) &&
           line_length(&app->file->document.game, app_timing(app)->end) < COLOR_COUNT;
}

static bool should_run(const App *app)
{
    const Timing *timing = app_timing(app);
    return timing_is_in_play(app) && !timing->is_paused && timing->knows_now &&
           !opponent_is_getting_ready(app) && !opponent_is_missing(app);
}

static void start_or_stop(App *app)
{
    Timing *timing = app_timing(app);
    if (timing_is_in_play(app) && awaits_first_move(app)) {
        clock_reset_turn(&timing->clock); /* it may have run before the computer joined */
    } else if (should_run(app)) {
        clock_start(&timing->clock, timing->now);
    } else if (timing->is_attached) {
        clock_stop(&timing->clock, timing->now);
    }
}

void clock_follow_game(App *app)
{
    follow_main_line(app);
    start_or_stop(app);
}

void clock_begin_turn_again(App *app)
{
    clock_reset_turn(&app_timing(app)->clock);
    clock_follow_game(app);
}

/* The user's own time, or where two people share the keyboard, either's. */
static bool is_users_time(const App *app, Color color)
{
    Color side = WHITE;
    if (timing_applies(app)) {
        return !opponent_plays(app, color);
    }
    return app_find_own_side(app, &side) && side == color;
}

/* An increment may lift the time over the line at every move, so it rings only once. */
static void warn_of_time(App *app)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        bool *was_warned = &app_timing(app)->was_warned[color];
        if (!*was_warned && timing_is_short(app, color) && is_users_time(app, color)) {
            *was_warned = true;
            app_ring(app);
        }
    }
}

static void tick(App *app, Milliseconds now)
{
    Timing *timing = app_timing(app);
    follow_main_line(app); /* a view may have changed the game without a command */
    timing->now = now;
    timing->knows_now = true;
    if (timing_is_in_play(app) && has_flag_fallen(timing)) {
        clock_stop(&timing->clock, now);
        play_lose_on_time(app);
        document_commit(&app->file->document, false);
    }
    start_or_stop(app); /* from `now`: an engine may have been loading ever since the last tick */
    warn_of_time(app);
}

static Milliseconds deadline(const App *app)
{
    const Clock *clock = timing_live_clock(app);
    return clock != NULL ? clock_next_change(clock, app_timing(app)->now) : NEVER;
}

static void hide(App *app)
{
    app_timing(app)->knows_now = false;
    start_or_stop(app);
}

/* A move that is typed after the flag has fallen must come too late. */
static void before_command(App *app)
{
    tick(app, monotonic_now());
}

static void before_suspend(App *app)
{
    before_command(app);
    app_timing(app)->is_paused |= timing_is_in_play(app);
    if (timing_is_in_play(app) && app->front_end == FRONT_PLAIN) {
        app_say(app, MESSAGE_NOTE, "Clock paused. `pause` goes on.");
    }
    start_or_stop(app);
}

const Task CLOCK_TASK = {.deadline = deadline,
                         .tick = tick,
                         .before_command = before_command,
                         .after_command = clock_follow_game,
                         .before_suspend = before_suspend,
                         .leave_file = hide};

static void show_times(App *app)
{
    size_t before = app->output.length;
    timing_describe(app, &app->output);
    buffer_add(&app->output, app->output.length > before ? "\n" : "No clock\n");
}

static bool run_clock(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        show_times(app);
        return true;
    }

    TimeControl control;
    if (!time_control_parse(arguments, &control, error)) {
        return false;
    }
    if (time_control_is_on(&control) &&
        !(app_check_editable(app, error) && play_check_unfinished(app, error))) {
        return false;
    }
    Position start = app->file->document.position;
    if (time_control_is_on(&control) && play_leave_reserved_file(app)) {
        play_new_game(app, &start);
    }
    timing_set(app, control);
    app_say(app, MESSAGE_NOTE, "Clock %s.", time_control_format(&control).text);
    return true;
}

static bool run_pause(App *app, Slice arguments UNUSED, Error *error)
{
    if (!opponent_applies(app) && timing_resume(app)) {
        app_timing(app)->is_paused = true; /* as it has been since it was saved */
    }
    if (!timing_applies(app) && !opponent_applies(app)) {
        return FAIL(error, "this game has no clock; `clock 5+3` gives it one");
    }
    if (!play_check_unfinished(app, error)) {
        return false;
    }
    app_timing(app)->is_paused = !app_timing(app)->is_paused;
    if (app->front_end != FRONT_SCREEN) {
        const char *going = timing_applies(app) ? "The clock is running." : "The game goes on.";
        app_say(app, MESSAGE_NOTE, "%s", app_timing(app)->is_paused ? "Paused." : going);
    }
    return true;
}

/* clang-format off */
const Command CLOCK_COMMANDS[] = {
    {"clock", "[CONTROL]", "", GROUP_PLAY, 0, run_clock,
     "Show the times, or set the clock: 5+3, 40/90:30 or off"},
    {"pause", "", "Ctrl-P", GROUP_PLAY, 0, run_pause,
     "Stop the clock and the computer, or go on"},
    {0},
};
/* clang-format on */
