/* Starting the configured engines, and keeping them all polled. */
#include "app/engines.h"

#include "app/app.h"

Engine *engines_open(App *app, EngineJob job, Error *error)
{
    Engine **engine = &app->engines.of[job];
    if (*engine == NULL) {
        *engine = engine_start(app->options.engine, app->options.engine_options, error);
    }
    return *engine;
}

void engines_close(Engines *engines, EngineJob job)
{
    engine_close(engines->of[job]);
    engines->of[job] = NULL;
}

void engines_free(Engines *engines)
{
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        engines_close(engines, (EngineJob)job);
    }
}

bool engines_are_searching(const Engines *engines)
{
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (engines->of[job] != NULL && engine_owes_move(engines->of[job])) {
            return true;
        }
    }
    return false;
}

int engines_descriptor(const Engines *engines, EngineJob job)
{
    return engines->of[job] != NULL ? engine_descriptor(engines->of[job]) : -1;
}

Milliseconds engines_deadline(const Engines *engines)
{
    Milliseconds deadline = NEVER;
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (engines->of[job] != NULL) {
            deadline = earlier_of(deadline, engine_deadline(engines->of[job]));
        }
    }
    return deadline;
}

void engines_poll(Engines *engines, Milliseconds now)
{
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        if (engines->of[job] != NULL) {
            engine_poll(engines->of[job], now);
        }
    }
}
