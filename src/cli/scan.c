/* The loop behind the subcommands that read games. Each thread takes a batch and a ticket, works
 * alone, and hands its results in when its ticket is called. */
#include "cli/scan.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/batch.h"
#include "cli/progress.h"
#include "cli/report.h"

/* Reading is serial, and keeps about this many busy. */
enum { MOST_USEFUL_THREADS = 8 };

/* The scan of one file. */
typedef struct {
    const Job *job;
    UniqueSet *seen;
    int descriptor;
    atomic_bool is_stopped; /* the output has failed, or nobody reads it any more */

    pthread_mutex_t reading; /* guards these */
    Reader *reader;
    ReadStatus read_status;
    Error read_error;
    size_t tickets;

    pthread_mutex_t handing_in; /* and this, the rest */
    pthread_cond_t called;
    size_t ticket_called;
    Report report;
    Progress *progress;
    bool write_failed;
    Error write_error;
} Scan;

static bool write_results(Output *output, const Batch *batch, Error *error)
{
    if (!output_counts_games(output)) {
        return output_write(output, buffer_slice(&batch->out), error);
    }
    for (size_t i = 0, start = 0; i < batch->out_count; start = batch->out_ends[i++]) {
        if (!output_write_game(output, (Slice){batch->out.data + start, batch->out_ends[i] - start},
                               error)) {
            return false;
        }
    }
    return true;
}

static void hand_in(Scan *scan, const Batch *batch)
{
    Totals *totals = scan->report.totals;
    Output *output = scan->job->output;
    totals->games += batch->totals.games;
    totals->matches += batch->totals.matches;
    totals->garbled += batch->totals.garbled;

    if (batch->diagnostics.count > 0 || (batch->out.length > 0 && output->is_terminal)) {
        progress_hide(scan->progress);
    }
    report_diagnostics(&scan->report, &batch->diagnostics);
    scan->write_failed = !write_results(output, batch, &scan->write_error);
    scan->is_stopped = scan->write_failed || output->is_closed;
    progress_update(scan->progress, scan->descriptor, totals->games);
}

/* False when nothing is left for another call. */
static bool do_one_batch(Scan *scan, Batch *batch)
{
    pthread_mutex_lock(&scan->reading);
    bool has_batch = scan->read_status == READ_GAME && !scan->is_stopped;
    size_t ticket = scan->tickets;
    if (has_batch) {
        scan->tickets++;
        scan->read_status = batch_fill(batch, scan->job, scan->reader, &scan->read_error);
    }
    bool has_more = has_batch && scan->read_status == READ_GAME;
    pthread_mutex_unlock(&scan->reading);
    if (!has_batch) {
        return false;
    }

    batch_work(batch, scan->job, scan->report.file_name, scan->seen);

    pthread_mutex_lock(&scan->handing_in);
    while (scan->ticket_called != ticket) {
        pthread_cond_wait(&scan->called, &scan->handing_in);
    }
    if (!scan->is_stopped) {
        hand_in(scan, batch);
    }
    scan->ticket_called++;
    pthread_cond_broadcast(&scan->called);
    pthread_mutex_unlock(&scan->handing_in);
    return has_more;
}

static void *work(void *context)
{
    Scan *scan = context;
    Batch batch = batch_new(scan->job);
    while (do_one_batch(scan, &batch)) {
    }
    batch_free(&batch);
    return NULL;
}

static size_t thread_count(const Scan *scan)
{
    if (scan->seen != NULL) {
        return 1; /* which game is the first depends on the order */
    }
    long cores = scan->job->threads > 0 ? scan->job->threads : sysconf(_SC_NPROCESSORS_ONLN);
    if (scan->job->threads == 0 && cores > MOST_USEFUL_THREADS) {
        return MOST_USEFUL_THREADS;
    }
    return cores > 1 ? (size_t)cores : 1;
}

/* A file of one batch starts no thread. */
static void run_threads(Scan *scan)
{
    Batch first = batch_new(scan->job);
    bool has_more = do_one_batch(scan, &first);
    batch_free(&first);
    if (!has_more) {
        return;
    }

    size_t wanted = thread_count(scan) - 1;
    pthread_t *helpers = memory_new(wanted, sizeof *helpers);
    size_t started = 0;
    while (started < wanted && pthread_create(&helpers[started], NULL, work, scan) == 0) {
        started++;
    }
    work(scan);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
    free(helpers);
}

static Status scan_file(Scan *scan, const char *path)
{
    bool is_input = strcmp(path, "-") == 0;
    const char *name = is_input ? "<stdin>" : path;
    scan->report.file_name = name;
    scan->descriptor = is_input ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (scan->descriptor < 0) {
        return cli_complain("cannot read %s: %s", name, strerror(errno));
    }
    scan->reader = reader_open(stream_from_descriptor(scan->descriptor), scan->job->encoding,
                               &scan->read_error);
    if (scan->reader == NULL) {
        return cli_complain("cannot read %s: %s", name, scan->read_error.message);
    }

    run_threads(scan);
    progress_hide(scan->progress);
    report_form(&scan->report, reader_form(scan->reader));
    reader_close(scan->reader);
    report_free(&scan->report);
    if (scan->write_failed) {
        return cli_complain("%s", scan->write_error.message);
    }
    return scan->read_status == READ_FAILED
               ? cli_complain("cannot read %s: %s", name, scan->read_error.message)
               : STATUS_DONE;
}

Status scan_files(const Job *job, Operands files, Totals *totals)
{
    UniqueSet seen = {0};
    Progress progress = job->is_slow ? progress_none() : progress_start();
    Status status = STATUS_DONE;
    bool is_stopped = false;
    for (size_t i = 0; (i == 0 || i < files.count) && !is_stopped; i++) {
        Scan scan = {
            .job = job,
            .seen = filter_has(&job->filter, FILTER_UNIQUE) ? &seen : NULL,
            .reading = PTHREAD_MUTEX_INITIALIZER,
            .read_status = READ_GAME,
            .handing_in = PTHREAD_MUTEX_INITIALIZER,
            .called = PTHREAD_COND_INITIALIZER,
            .report = {.shows_excerpts = job->shows_excerpts, .totals = totals},
            .progress = &progress,
        };
        status = worse_status(status, scan_file(&scan, files.count > 0 ? files.words[i] : "-"));
        is_stopped = scan.is_stopped;
    }
    unique_free(&seen);
    return worse_status(status, totals->errors > 0 ? STATUS_BAD_INPUT : STATUS_DONE);
}

Status scan_and_count(Job *job, Operands files)
{
    Output nowhere = {0};
    Totals totals = {0};
    job->render = NULL;
    job->output = &nowhere;
    job->parse.drop_comments = true;
    Status status = scan_files(job, files, &totals);
    printf("%zu\n", totals.matches);
    return status;
}
