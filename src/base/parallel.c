/* Threads that last for one call. */
#include "base/parallel.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    ParallelJob *job;
    void *context;
    size_t count;
    atomic_size_t next_index;
    atomic_size_t next_thread;
} Work;

size_t parallel_thread_count(void)
{
    static atomic_size_t known; /* asking takes a system call */
    if (known == 0) {
        long cores = sysconf(_SC_NPROCESSORS_ONLN);
        cores = cores < MOST_USEFUL_THREADS ? cores : MOST_USEFUL_THREADS;
        known = cores > 1 ? (size_t)cores : 1;
    }
    return known;
}

static void *worker_main(void *context)
{
    Work *work = context;
    size_t thread = work->next_thread++;
    for (size_t index; (index = work->next_index++) < work->count;) {
        work->job(work->context, index, thread);
    }
    return NULL;
}

/* Signals stay with the caller's thread, which their handlers expect. */
static size_t start_workers(Work *work, pthread_t *workers, size_t wanted)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    size_t started = 0;
    while (started < wanted && pthread_create(&workers[started], NULL, worker_main, work) == 0) {
        started++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void parallel_run(size_t count, ParallelJob *job, void *context)
{
    Work work = {.job = job, .context = context, .count = count};
    pthread_t workers[MOST_USEFUL_THREADS];
    size_t threads = count < parallel_thread_count() ? count : parallel_thread_count();
    size_t started = threads > 1 ? start_workers(&work, workers, threads - 1) : 0;
    worker_main(&work);
    while (started > 0) {
        pthread_join(workers[--started], NULL);
    }
}
