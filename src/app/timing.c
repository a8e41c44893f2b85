/* Keeping the clock in step with the game. */
#include "app/timing.h"

#include <stdlib.h>

#include "app/play.h"
#include "base/memory.h"
#include "game/line.h"
#include "game/tags.h"

void timing_free(Timing *timing)
{
    free(timing->after);
    *timing = (Timing){.control = timing->control, .now = timing->now};
}

static void remember(Timing *timing, NodeId node, Clock clock)
{
    timing->after =
        memory_grow(timing->after, &timing->after_capacity, (size_t)node + 1, sizeof(Clock));
    while (timing->after_count <= node) {
        timing->after[timing->after_count++] = (Clock){0};
    }
    timing->after[node] = clock;
}

/* The tag is part of the test, so that undoing `clock` takes the clock away too. */
bool timing_applies(const App *app)
{
    const Timing *timing = &app->timing;
    return timing->is_attached && timing->game == app->document.id && !app->document.is_stand_in &&
           game_tag(&app->document.game, "TimeControl") != NULL;
}

void timing_set(App *app, TimeControl control)
{
    Timing *timing = &app->timing;
    Document *document = &app->document;
    if (timing_applies(app) && game_node(&document->game, ROOT_NODE)->child == NO_NODE) {
        game_remove_tag(document_edit(document), slice_of("TimeControl"));
    }
    timing_free(timing);
    timing->control = control;
    if (control.base == 0) {
        return;
    }

    Game *game = document_edit(document);
    ClockText tag = time_control_tag(control);
    game_set_tag(game, slice_of("TimeControl"), slice_of(tag.text));
    timing->is_attached = true;
    timing->game = document->id;
    timing->end = line_end(game, ROOT_NODE);
    timing->clock = clock_new(control, line_position(game, timing->end).turn);
    remember(timing, timing->end, timing->clock);
}

/* The clock itself is left to timing_follow(), as the command may yet fail. */
void timing_note_move(App *app, NodeId node)
{
    Timing *timing = &app->timing;
    Game *game = &app->document.game;
    if (!timing_applies(app)) {
        return;
    }

    Clock pressed = {0};
    if (game_node(game, timing->end)->child == node && game_result(game) == RESULT_UNKNOWN) {
        pressed = timing->clock;
        clock_press(&pressed, timing->now);
        clock_record(game, node, pressed.left[timing->clock.turn]);
        timing->is_paused = false;
    }
    remember(timing, node, pressed);
}

static bool has_flag_fallen(const Timing *timing)
{
    return clock_left(&timing->clock, timing->clock.turn, timing->now) == 0;
}

/* Makes it the turn after `end`: from that turn's beginning if it was timed, and otherwise with
 * the times as they are. */
static void turn_to(Timing *timing, const Game *game, NodeId end)
{
    Clock clock = clock_new(timing->clock.control, line_position(game, end).turn);
    if (end < timing->after_count && timing->after[end].control.base > 0) {
        clock = timing->after[end];
    } else {
        for (Color color = WHITE; color <= BLACK; color++) {
            Milliseconds left = clock_left(&timing->clock, color, timing->now);
            clock.left[color] = left > 0 ? left : timing->clock.left[color];
        }
        remember(timing, end, clock);
    }
    timing->clock = clock;
    timing->end = end;
}

static bool is_in_play(const App *app)
{
    return timing_applies(app) && game_result(&app->document.game) == RESULT_UNKNOWN;
}

static void follow_main_line(App *app)
{
    Timing *timing = &app->timing;
    const Game *game = &app->document.game;
    if (timing_applies(app)) {
        NodeId end = line_end(game, ROOT_NODE);
        if (end != timing->end || (is_in_play(app) && has_flag_fallen(timing))) {
            turn_to(timing, game, end);
        }
    }
}

static void start_or_stop(App *app)
{
    Timing *timing = &app->timing;
    if (is_in_play(app) && !timing->is_paused && !opponent_is_getting_ready(app)) {
        clock_start(&timing->clock, timing->now);
    } else if (timing->is_attached) {
        clock_stop(&timing->clock, timing->now);
    }
}

void timing_follow(App *app)
{
    follow_main_line(app);
    start_or_stop(app);
}

void timing_tick(App *app, Milliseconds now)
{
    Timing *timing = &app->timing;
    follow_main_line(app); /* a view may have changed the game without a command */
    timing->now = now;
    if (is_in_play(app) && has_flag_fallen(timing)) {
        clock_stop(&timing->clock, now);
        play_lose_on_time(app);
        document_commit(&app->document, false);
    }
    start_or_stop(app); /* from `now`: an engine may have been loading ever since the last tick */
}

Milliseconds timing_deadline(const App *app)
{
    const Timing *timing = &app->timing;
    return is_in_play(app) ? clock_next_change(&timing->clock, timing->now) : NEVER;
}

bool timing_shown(const App *app, Color color, Milliseconds *left)
{
    const Timing *timing = &app->timing;
    const Document *document = &app->document;
    if (is_in_play(app) || (timing_applies(app) && document->node == timing->end)) {
        *left = clock_left(&timing->clock, color, timing->now);
        return true;
    }
    return clock_recorded(&document->game, document->node, color != document->position.turn, left);
}

void timing_describe(const App *app, Buffer *out)
{
    const char *separator = "";
    for (Color color = WHITE; color <= BLACK; color++) {
        Milliseconds left = 0;
        if (timing_shown(app, color, &left)) {
            buffer_printf(out, "%s%s %s", separator, color_name(color), clock_format(left).text);
            separator = ", ";
        }
    }
    if (is_in_play(app) && app->timing.is_paused) {
        buffer_add(out, ", paused");
    }
}
