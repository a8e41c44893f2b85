/* The state of the clock. */
#include "app/play/timing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"
#include "game/tags.h"

enum { SHORT_FRACTION = 10, ALWAYS_SHORT_MS = 10 * SECOND, NEVER_SHORT_MS = MINUTE };

void timing_clear(Timing *timing)
{
    free(timing->after);
    *timing = (Timing){.now = timing->now, .knows_now = timing->knows_now};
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

void timing_make_usual(const App *app, TimeControl control)
{
    TimeControl typed;
    Error ignored;
    ControlText text = time_control_format(&control);
    bool can_be_typed = time_control_parse(slice_of(text.text), &typed, &ignored);
    *timing_usual_control(app) = can_be_typed ? control : (TimeControl){0};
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

/* `clock` is as it stands at the end of the main line. */
static void attach(App *app, Clock clock)
{
    Timing *timing = app_timing(app);
    timing->is_attached = true;
    timing->game = app->file->document.id;
    timing->end = line_end(&app->file->document.game, ROOT_NODE);
    timing->clock = clock;
    timing_remember(timing, timing->end, clock);
}

static bool is_timed(const Game *game, NodeId node)
{
    Milliseconds left = 0;
    return clock_recorded(game, node, true, &left);
}

/* The last moves may have none, if they were made before the clock was taken up again. */
static bool has_times(const Game *game)
{
    NodeId node = line_end(game, ROOT_NODE);
    while (node != ROOT_NODE && !is_timed(game, node)) {
        node = game_node(game, node)->parent;
    }
    return node != ROOT_NODE && game_result(game) == RESULT_UNKNOWN;
}

/* A move that was not timed cost nothing, so it earns no increment either. */
static void replay_move(Clock *clock, const Game *game, NodeId node)
{
    Color mover = clock->turn;
    Milliseconds increment = clock_stage(clock, mover).increment;
    clock_replay(clock, game, node);
    if (!is_timed(game, node)) {
        clock->left[mover] -= increment;
    }
}

/* Every move gets its clock, so that a takeback finds it. */
static void resume_with(App *app, const TimeControl *control)
{
    const Game *game = &app->file->document.game;
    Timing *timing = app_timing(app);
    timing_clear(timing);
    Clock clock = clock_new(control, game->start.turn);
    for (NodeId node = ROOT_NODE; game_node(game, node)->child != NO_NODE;) {
        timing_remember(timing, node, clock);
        node = game_node(game, node)->child;
        replay_move(&clock, game, node);
    }
    timing_make_usual(app, *control);
    attach(app, clock);
}

TimeControl timing_control_of_game(const App *app)
{
    const Timing *timing = app_timing(app);
    if (timing_applies(app)) {
        return timing->clock.control;
    }
    bool is_unwanted = timing->is_switched_off && timing->game == app->file->document.id;
    return is_unwanted ? (TimeControl){0} : time_control_read_tags(&app->file->document.game);
}

bool timing_resume(App *app)
{
    TimeControl control = timing_control_of_game(app);
    if (timing_applies(app) || app->file->document.is_relayed || !time_control_is_on(&control) ||
        !has_times(&app->file->document.game)) {
        return false;
    }
    resume_with(app, &control);
    return true;
}

void timing_set(App *app, TimeControl control)
{
    Document *document = &app->file->document;
    if (!timing_applies(app) && time_control_is_on(&control) && has_times(&document->game) &&
        time_control_fits_tags(&control, &document->game)) {
        resume_with(app, &control);
        return;
    }

    bool is_unused = timing_applies(app) && game_node(&document->game, ROOT_NODE)->child == NO_NODE;
    if (is_unused || time_control_is_on(&control)) {
        time_control_write_tags(&control, document_edit(document));
    }
    timing_clear(app_timing(app));
    *timing_usual_control(app) = control;
    if (time_control_is_on(&control)) {
        const Game *game = &document->game;
        attach(app, clock_new(&control, line_position(game, line_end(game, ROOT_NODE)).turn));
    } else {
        app_timing(app)->is_switched_off = true;
        app_timing(app)->game = document->id;
    }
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

bool timing_is_short(const App *app, Color color)
{
    const Clock *clock = timing_live_clock(app);
    if (clock == NULL) {
        return false;
    }
    Milliseconds base = time_control_read_tags(&app->file->document.game).stages[color][0].base;
    Milliseconds left = clock_left(clock, color, app_timing(app)->now);
    return left <= ALWAYS_SHORT_MS || left <= earlier_of(base / SHORT_FRACTION, NEVER_SHORT_MS);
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
