/* A line on standard error that shows how far a long job has come, if that is a terminal. */
#ifndef TABIYA_CLI_PROGRESS_H
#define TABIYA_CLI_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/monotonic.h"

typedef struct {
    Milliseconds next_update; /* NEVER where there is no terminal */
    bool is_shown;
} Progress;

/* Nothing is shown for a job that ends at once. */
Progress progress_start(void);

/* The share that is done is told by how far `descriptor` has been read. */
void progress_update(Progress *progress, int descriptor, size_t games);

/* Wipes the line, before something else is printed. */
void progress_hide(Progress *progress);

#endif
