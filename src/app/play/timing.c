/* The state of the clock. */
#include "app/play/timing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"
#include "game/tags.h"

void timing_clear(Timing *timing)
{
    free(timing->after);
    *timing = (Timing){.now = timing->now, .is_hidden = timing->is_hidden};
}

static void free_timing(void *timing)
{
    timing_clear(timing);
}

Timing *app_timing(const App *app)
{
    static const StateType TYPE = {sizeof(Timing), free_timing};
    return state_get(app->file->states, &TYPE);
}

TimeControl *timing_usual_control(const App *app)
{
    static const StateType TYPE = {sizeof(TimeControl), NULL};
    return state_get(app->states, &TYPE);
}

void timing_remember(Timing *timing, NodeId node, Clock clock)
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
    const Timing *timing = app_timing(app);
    return timing->is_attached && timing->game == app->file->document.id &&
           !app->file->document.is_scratch &&
           game_tag(&app->file->document.game, "TimeControl") != NULL;
}

void timing_set(App *app, TimeControl control)
{
    Timing *timing = app_timing(app);
    Document *document = &app->file->document;
    if (timing_applies(app) && game_node(&document->game, ROOT_NODE)->child == NO_NODE) {
        game_remove_tag(document_edit(document), slice_of("TimeControl"));
    }
    timing_clear(timing);
    *timing_usual_control(app) = control;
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
    timing_remember(timing, timing->end, timing->clock);
}

/* The clock itself is left till the command is over, as it may yet fail. */
void timing_note_move(App *app, NodeId node)
{
    Timing *timing = app_timing(app);
    Game *game = &app->file->document.game;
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
    timing_remember(timing, node, pressed);
}

bool timing_is_in_play(const App *app)
{
    return timing_applies(app) && game_result(&app->file->document.game) == RESULT_UNKNOWN;
}

typedef struct {
    bool is_set;
    GameId game;
    Clock clock;
} RemoteClock;

static RemoteClock *remote_clock_of(const OpenFile *file)
{
    static const StateType TYPE = {sizeof(RemoteClock), NULL};
    return state_get(file->states, &TYPE);
}

void timing_set_remote(OpenFile *file, GameId game, Clock clock)
{
    *remote_clock_of(file) = (RemoteClock){true, game, clock};
}

void timing_clear_remote(OpenFile *file)
{
    remote_clock_of(file)->is_set = false;
}

/* That of the game on the board, running or as it stopped; or NULL. */
static const Clock *clock_of_game(const App *app)
{
    const Document *document = &app->file->document;
    const RemoteClock *remote = remote_clock_of(app->file);
    if (timing_applies(app)) {
        return &app_timing(app)->clock;
    }
    return remote->is_set && remote->game == document->id && !document->is_scratch ? &remote->clock
                                                                                   : NULL;
}

const Clock *timing_live_clock(const App *app)
{
    return game_result(&app->file->document.game) == RESULT_UNKNOWN ? clock_of_game(app) : NULL;
}

bool timing_shown(const App *app, Color color, Milliseconds *left)
{
    const Document *document = &app->file->document;
    const Clock *clock = clock_of_game(app);
    if (clock != NULL && (timing_live_clock(app) != NULL ||
                          document->node == line_end(&document->game, ROOT_NODE))) {
        *left = clock_left(clock, color, app_timing(app)->now);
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
    if (timing_is_in_play(app) && app_timing(app)->is_paused) {
        buffer_add(out, ", paused");
    }
}
