/* The child process that reads the tables, and that a damaged one may kill. */
#ifndef TABIYA_TABLEBASE_WORKER_H
#define TABIYA_TABLEBASE_WORKER_H

#include <sys/types.h>

#include "tablebase/fathom.h"

/* A zeroed Worker is not running. */
typedef struct {
    pid_t id;
    int channel;
} Worker;

typedef enum { ASK_WDL, ASK_DISTANCES } WorkerQuestion;

typedef enum {
    WORKER_ANSWERED,
    WORKER_DOES_NOT_KNOW,
    WORKER_DIED,
    WORKER_UNAVAILABLE, /* it cannot be started, or the disk does not answer; the error says which
                         */
} WorkerStatus;

/* Starts the worker on those folders if it is not running, and waits for its answer. */
WorkerStatus worker_ask(Worker *worker, const char *folders, WorkerQuestion question,
                        const Position *position, FathomAnswer *answer, Error *error);

void worker_stop(Worker *worker);

#endif
