/* Starting the configured engines, and keeping them all polled. */
#include "app/engines/engines.h"

#include <stdlib.h>

#include "app/arguments.h"
#include "app/task.h"
#include "game/line.h"

enum { MOST_SKILL = 20 }; /* on the scale of Stockfish's Skill Level */

static void free_state(void *state)
{
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        engine_close(((Engines *)state)->of[job]);
    }
    warnings_free(&((Engines *)state)->warnings);
}

Engines *app_engines(const App *app)
{
    static const StateType TYPE = {sizeof(Engines), free_state};
    return state_get(app->states, &TYPE);
}

static void suggest_number(Engine *engine, const char *name, int value)
{
    Buffer text = {0};
    buffer_printf(&text, "%d", value);
    engine_suggest_option(engine, name, buffer_text(&text));
    buffer_free(&text);
}

static void prepare_player(Engine *engine, Choice choice, const char *book)
{
    if (choice.command[0] == '\0') {
        suggest_number(engine, "Level", choice.level);
    } else if (choice.level != LEVEL_AUTO) {
        suggest_number(engine, "Skill Level", (choice.level - 1) * MOST_SKILL / (MOST_LEVEL - 1));
    }

    if (choice.command[0] == '\0' || book[0] != '\0') {
        engine_suggest_option(engine, "OwnBook", "true");
    }
    if (book[0] != '\0') {
        char *path = argument_path(slice_of(book));
        engine_set_book(engine, path);
        free(path);
    }
}

/* On the screen it stays until the next command, since a move or a summary soon takes the message.
 */
void engines_warn(App *app, const Error *warning)
{
    Engines *engines = app_engines(app);
    warnings_add(&engines->warnings, slice_of(warning->message));
    if (warnings_take(&engines->warnings, &engines->shown_warning) &&
        app->front_end != FRONT_SCREEN) {
        buffer_printf(&app->output, "Warning: %s.\n", engines->shown_warning.message);
    }
}

static void describe_warning(const App *app, Buffer *out)
{
    const char *warning = app_engines(app)->shown_warning.message;
    if (warning[0] != '\0') {
        buffer_printf(out, " Warning: %s.", warning);
    }
}

static void hide_warning(App *app)
{
    app_engines(app)->shown_warning.message[0] = '\0';
}

/* The folder may have gone since the option was set. */
static void give_tablebases(App *app, Engine *engine)
{
    Error error;
    if (!engine_set_tablebases(engine, app->options.syzygy, &error)) {
        engines_warn(app, &error);
    }
}

void engines_follow_tablebases(App *app)
{
    Engines *engines = app_engines(app);
    warnings_free(&engines->warnings);
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (engines->of[job] != NULL) {
            give_tablebases(app, engines->of[job]);
        }
    }
    engines_cancel(engines, JOB_ANALYSIS);
}

Engine *engines_open(App *app, EngineJob job, Error *error)
{
    if (!app_check_fair_play(app, error)) {
        return NULL;
    }
    if (app_engines(app)->of[job] != NULL) {
        return app_engines(app)->of[job];
    }

    Choice choice = choice_for(app, job);
    Engine *engine = engine_start(choice.command, choice.options, error);
    if (engine == NULL) {
        return NULL;
    }
    engine_set_analysing(engine, !job_is_player(job));
    give_tablebases(app, engine);
    if (job_is_player(job)) {
        prepare_player(engine, choice, app->options.book);
    }
    app_engines(app)->asked[job].node = NO_NODE;
    app_engines(app)->of[job] = engine;
    return engine;
}

bool engines_search(App *app, EngineJob job, NodeId node, SearchLimits limits, size_t lines,
                    Error *error)
{
    Engine *engine = engines_open(app, job, error);
    if (engine == NULL) {
        return false;
    }

    /* Few engines have levels of their own, but all can be kept from looking far. */
    Choice choice = choice_for(app, job);
    if (choice.command[0] != '\0' && choice.level != LEVEL_AUTO && choice.level < MOST_LEVEL) {
        limits.depth = choice.level;
    }
    limits.nodes = choice.nodes;
    engine_search(engine, &app->file->document.game, node, limits, lines);
    app_engines(app)->asked[job] = (Viewpoint){app->file->document.id, node};
    return true;
}

/* After an undo or in another file, the same numbers can stand for another position. */
const SearchReport *engines_report(const App *app, EngineJob job, NodeId node)
{
    Viewpoint asked = app_engines(app)->asked[job];
    if (app_engines(app)->of[job] == NULL || asked.game != app->file->document.id ||
        asked.node != node) {
        return NULL;
    }
    const SearchReport *report = engine_report(app_engines(app)->of[job]);
    const Position *searched = &report->position;
    Position position = line_position(&app->file->document.game, node);
    bool is_same = position_repeats(searched, &position) &&
                   searched->chess960 == position.chess960 &&
                   searched->halfmove_clock == position.halfmove_clock &&
                   searched->move_number == position.move_number;
    return is_same ? report : NULL;
}

bool engines_check(const Engines *engines, EngineJob job, Error *error)
{
    const char *failure = engines->of[job] != NULL ? engine_failure(engines->of[job]) : NULL;
    return failure == NULL || FAIL(error, "%s", failure);
}

void engines_player_name(const App *app, EngineJob job, Buffer *out)
{
    const Engine *engine = app_engines(app)->of[job];
    choice_write_name(choice_for(app, job), engine != NULL ? engine_name(engine) : NULL, out);
}

void engines_cancel(Engines *engines, EngineJob job)
{
    if (engines->of[job] != NULL) {
        engine_cancel(engines->of[job]);
    }
    engines->asked[job].node = NO_NODE;
}

void engines_close(Engines *engines, EngineJob job)
{
    engine_close(engines->of[job]);
    engines->of[job] = NULL;
    engines->was_slow_to_load[job] = false;
}

void engines_release(Engines *engines, EngineJob job)
{
    if (engines->was_slow_to_load[job] && engines_is_ready(engines, job)) {
        engines_cancel(engines, job);
    } else {
        engines_close(engines, job);
    }
}

/* Whether any has a search to finish that will end by itself. */
static bool is_busy(const App *app)
{
    const Engines *engines = app_engines(app);
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (engines->of[job] != NULL && engine_owes_move(engines->of[job])) {
            return true;
        }
    }
    return false;
}

bool engines_is_ready(const Engines *engines, EngineJob job)
{
    const Engine *engine = engines->of[job];
    return engine != NULL && engine_is_ready(engine) && engine_failure(engine) == NULL;
}

static bool is_loading(const Engines *engines, size_t job)
{
    return engines->of[job] != NULL && engine_is_loading(engines->of[job]);
}

bool engines_are_loading(const Engines *engines)
{
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (is_loading(engines, job)) {
            return true;
        }
    }
    return false;
}

/* Each that is loading fails, which its job reports at the next tick. */
static bool give_up_loading(App *app)
{
    Engines *engines = app_engines(app);
    bool were_loading = engines_are_loading(engines);
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (is_loading(engines, job)) {
            engine_give_up(engines->of[job]);
        }
    }
    return were_loading;
}

static Milliseconds next_deadline(const App *app)
{
    const Engines *engines = app_engines(app);
    Milliseconds deadline = NEVER;
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (engines->of[job] != NULL) {
            deadline = earlier_of(deadline, engine_deadline(engines->of[job]));
        }
    }
    return deadline;
}

void engines_describe_loading(const App *app, Buffer *out)
{
    Key cancel = keymap_key(&app->keymap, "cancel");
    if (app->mode != NULL) { /* which has its own use for `cancel` */
        buffer_add(out, "The engine is loading.");
    } else if (app->front_end == FRONT_SCREEN && cancel != NO_KEY) {
        buffer_printf(out, "The engine is loading; %s gives up.", name_of_key(cancel).text);
    } else {
        buffer_add(out, "The engine is loading; `cancel` gives up.");
    }
}

/* The screen's status line says it for as long as it lasts, unless a note is in the way. */
static void tell_of_loading(App *app)
{
    if (app->front_end == FRONT_PLAIN) {
        engines_describe_loading(app, &app->output);
        buffer_add_char(&app->output, '\n');
    } else if (app->message_kind == MESSAGE_NOTE) {
        buffer_clear(&app->message);
    }
}

static void tick(App *app, Milliseconds now)
{
    Engines *engines = app_engines(app);
    bool was_loading = engines_are_loading(engines);
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (engines->of[job] != NULL) {
            engine_poll(engines->of[job], now);
            engines->was_slow_to_load[job] |= is_loading(engines, job);
        }
        Error warning;
        while (engines->of[job] != NULL && engine_take_warning(engines->of[job], &warning)) {
            engines_warn(app, &warning);
        }
    }
    if (!was_loading && engines_are_loading(engines)) {
        tell_of_loading(app);
    }
}

static void add_descriptors(const App *app, Descriptors *descriptors)
{
    const Engines *engines = app_engines(app);
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        int descriptor = engines->of[job] != NULL ? engine_descriptor(engines->of[job]) : -1;
        if (descriptor >= 0) {
            FD_SET(descriptor, &descriptors->to_read);
        }
    }
}

/* A game's id means nothing in another file. */
static void forget_requests(App *app)
{
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        app_engines(app)->asked[job].node = NO_NODE;
    }
}

const Task ENGINES_TASK = {.add_descriptors = add_descriptors,
                           .deadline = next_deadline,
                           .tick = tick,
                           .is_busy = is_busy,
                           .describe = describe_warning,
                           .interrupt = give_up_loading,
                           .before_command = hide_warning,
                           .leave_file = forget_requests};
