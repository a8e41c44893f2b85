/* The engines that the board is running, one for each job. They are polled first in every tick, so
 * a job has only to read its engine's report. */
#ifndef TABIYA_APP_ENGINES_ENGINES_H
#define TABIYA_APP_ENGINES_ENGINES_H

#include "app/engines/choice.h"
#include "document/history.h"
#include "tablebase/warnings.h"
#include "uci/client.h"

/* A zeroed Engines runs none. */
typedef struct {
    Engine *of[ENGINE_JOB_COUNT];      /* NULL for a job that has none */
    Viewpoint asked[ENGINE_JOB_COUNT]; /* by engines_search() */
    bool was_slow_to_load[ENGINE_JOB_COUNT];
    Warnings warnings;   /* about the tablebases */
    Error shown_warning; /* in the status line; or empty */
} Engines;

Engines *app_engines(const App *app);

/* Starts the engine that the options name for the job, unless the job has one. NULL, with an
 * error, if it cannot be run. The job closes it once engine_failure() says that it has failed. */
Engine *engines_open(App *app, EngineJob job, Error *error);

/* Opens the job's engine, and has it search the position after `node` of the current game. */
bool engines_search(App *app, EngineJob job, NodeId node, SearchLimits limits, size_t lines,
                    Error *error);

/* NULL unless that very position is what the job's engine was last asked about. */
const SearchReport *engines_report(const App *app, EngineJob job, NodeId node);

/* Gives those that are running the tablebases that the options now name. */
void engines_follow_tablebases(App *app);

/* Tells of trouble with the tablebases that the work goes on despite. */
void engines_warn(App *app, const Error *warning);

/* Fails, with the cause, if the job has an engine and that has failed. */
bool engines_check(const Engines *engines, EngineJob job, Error *error);

/* What to call the player whose job it is, such as "tabiya level 3". */
void engines_player_name(const App *app, EngineJob job, Buffer *out);

void engines_cancel(Engines *engines, EngineJob job);
void engines_close(Engines *engines, EngineJob job);

/* For a job that is over. An engine that was slow to load is kept for the next time. */
void engines_release(Engines *engines, EngineJob job);

/* Whether the job has an engine that could search at once. */
bool engines_is_ready(const Engines *engines, EngineJob job);

/* Whether any is taking so long to get ready that a person should be told. */
bool engines_are_loading(const Engines *engines);

/* Appends a sentence that says so, and how to give up. */
void engines_describe_loading(const App *app, Buffer *out);

#endif
