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

static inline Progress progress_none(void)
{
    return (Progress){.next_update = NEVER};
}

/* The share that is done is told by how far `descriptor` has been read. */
void progress_update(Progress *progress, int descriptor, size_t games);

/* For a job that is slow enough to tell how far it is through each game. */
void progress_update_game(Progress *progress, size_t number, int percent);

/* For a caller that words the line itself, and does so only when that is due. */
bool progress_is_due(const Progress *progress);
void progress_update_text(Progress *progress, const char *text);

/* Says on a line of its own that the job waits for an engine to load. */
void progress_tell_of_loading(void);

/* Wipes the line, before something else is printed. */
void progress_hide(Progress *progress);

#endif
