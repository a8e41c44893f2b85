/* The engines that the board is running, one for each job. The event loops wait for all of them,
 * and app_tick() polls them, so a job has only to read its engine's report at each tick. */
#ifndef TABIYA_APP_ENGINES_H
#define TABIYA_APP_ENGINES_H

#include "uci/client.h"

typedef struct App App;

typedef enum {
    JOB_WHITE,
    JOB_BLACK,
    JOB_ADVICE,
    JOB_ANALYSIS,
    JOB_REVIEW,
} EngineJob;

enum { ENGINE_JOB_COUNT = JOB_REVIEW + 1 };

/* A zeroed Engines runs none. */
typedef struct {
    Engine *of[ENGINE_JOB_COUNT]; /* NULL for a job that has none */
} Engines;

/* Starts the engine that the options name for the job, unless the job has one. NULL, with an
 * error, if it cannot be run. The job closes it once engine_failure() says that it has failed. */
Engine *engines_open(App *app, EngineJob job, Error *error);

void engines_close(Engines *engines, EngineJob job);
void engines_free(Engines *engines);

/* Whether any has a search to finish that will end by itself. */
bool engines_are_searching(const Engines *engines);

/* -1 if the job has no engine to wait for. */
int engines_descriptor(const Engines *engines, EngineJob job);
Milliseconds engines_deadline(const Engines *engines);
void engines_poll(Engines *engines, Milliseconds now);

#endif
