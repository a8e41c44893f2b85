/* A command that keeps the program busy: it shows how far it has come, and can be cancelled. */
#ifndef TABIYA_APP_LONG_JOB_H
#define TABIYA_APP_LONG_JOB_H

#include "app/app.h"

typedef struct {
    const App *app;
    const char *name; /* such as "the export" */
    Milliseconds progress_due;
} LongJob;

LongJob long_job_start(const App *app, const char *name);

/* Call often. Fails if the user has cancelled. */
bool long_job_may_go_on(LongJob *job, const char *step, int percent, Error *error);

/* How far into the file the game of that number is. */
int long_job_percent_at(const Database *database, size_t number);

typedef void GameVisitor(void *context, GameId id, const Game *game);

/* Visits each readable game that passes the filter of the file's list. */
bool long_job_visit_games(LongJob *job, OpenFile *file, GameVisitor *visit, void *context,
                          Error *error);

#endif
