/* Sharing a few jobs out among the cores, and waiting for them all. */
#ifndef TABIYA_BASE_PARALLEL_H
#define TABIYA_BASE_PARALLEL_H

#include <stddef.h>

/* Some step is always serial, and keeps about this many busy. */
enum { MOST_USEFUL_THREADS = 8 };

/* One for each core, up to that. */
size_t parallel_thread_count(void);

/* `thread` is below parallel_thread_count(), and no two jobs have the same at once. */
typedef void ParallelJob(void *context, size_t index, size_t thread);

/* Runs the job for each index below `count`. They start in that order. */
void parallel_run(size_t count, ParallelJob *job, void *context);

#endif
