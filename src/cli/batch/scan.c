/* The loop behind the subcommands that read games. Each thread reads a chunk and takes a ticket. It
 * needs that ticket's turn twice: to cut the chunk into games, and to hand its results in. */
#include "cli/batch/scan.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/turns.h"
#include "cli/batch/batch.h"
#include "cli/batch/report.h"
#include "cli/batch/second_file.h"
#include "cli/progress.h"
#include "query/advice.h"

/* HTML is some 30 times the size of its PGN. This keeps a chunk's results small. */
enum { BULKY_CHUNK_BYTES = CHUNK_BYTES / 16 };

/* The scan of one file. */
typedef struct {
    const Job *job;
    Taken *taken;
    int descriptor;
    atomic_bool is_stopped; /* the output has failed, or no more of it is wanted */

    atomic_bool is_read; /* no more chunks are wanted */
    Reader *reader;

    pthread_mutex_t reading; /* guards the reader's stream, and this */
    size_t tickets;

    Turns cutting; /* guards the rest of the reader, and these */
    ReadStatus read_status;
    Error read_error;

    /* By ticket, for turns that were left to another thread. Each belongs to its ticket's thread
     * until turns_leave(), and then to whoever holds the turn. */
    BatchResults left[TURNS_NEAR];

    Turns handing_in; /* guards the rest */
    Report report;
    Progress *progress;
    Store *unmatched;
    bool write_failed;
    Error write_error;
} Scan;

static bool write_results(const Job *job, const BatchResults *results, Error *error)
{
    Output *output = job->output;
    if (job->collect == NULL && !output_counts_games(output)) {
        return output_write(output, buffer_slice(&results->out), error);
    }
    for (size_t i = 0, start = 0; i < results->out_count; start = results->out_ends[i++]) {
        Slice game = {results->out.data + start, results->out_ends[i] - start};
        if (!(job->collect != NULL ? job->collect(job->context, game, error)
                                   : output_write_game(output, game, error))) {
            return false;
        }
    }
    return true;
}

static void hand_in(Scan *scan, const BatchResults *results)
{
    if (scan->is_stopped) {
        return;
    }
    Totals *totals = scan->report.totals;
    Output *output = scan->job->output;
    totals->games += results->totals.games;
    totals->matches += results->totals.matches;
    totals->garbled += results->totals.garbled;

    if (results->diagnostics.count > 0 || (results->out.length > 0 && output->is_terminal)) {
        progress_hide(scan->progress);
    }
    report_diagnostics(&scan->report, &results->diagnostics);
    report_add_letters(&scan->report, results->letters);
    scan->write_failed =
        !write_results(scan->job, results, &scan->write_error) ||
        !store_append(scan->unmatched, buffer_slice(&results->unmatched), &scan->write_error);
    scan->is_stopped = scan->write_failed || batch_has_enough(scan->job, scan->taken) ||
                       (output->is_closed && scan->job->unmatched_path == NULL);
    progress_update(scan->progress, scan->descriptor, totals->games);
}

/* Hands in the last results of a chunk. A thread that is early leaves small ones to the thread
 * before it, or else every core would go at the pace of the slowest. */
static void hand_in_or_leave(Scan *scan, BatchResults *results, size_t ticket)
{
    if (!batch_results_are_small(results)) {
        turns_await(&scan->handing_in, ticket);
    }
    if (turns_await_near(&scan->handing_in, ticket)) {
        hand_in(scan, results);
    } else {
        BatchResults *place = &scan->left[ticket % TURNS_NEAR];
        BatchResults spent = *place;
        *place = *results;
        *results = spent;
        if (turns_leave(&scan->handing_in, ticket)) {
            return;
        }
        hand_in(scan, place);
    }
    while (turns_pass(&scan->handing_in)) {
        hand_in(scan, &scan->left[++ticket % TURNS_NEAR]);
    }
}

/* False when none is left. */
static bool read_chunk(Scan *scan, Chunk *chunk, size_t *ticket)
{
    pthread_mutex_lock(&scan->reading);
    bool has_chunk = !scan->is_read && !scan->is_stopped;
    if (has_chunk) {
        *ticket = scan->tickets++;
        reader_read_chunk(scan->reader, chunk,
                          scan->job->is_bulky ? BULKY_CHUNK_BYTES : CHUNK_BYTES);
        if (chunk->is_last) {
            scan->is_read = true;
        }
    }
    pthread_mutex_unlock(&scan->reading);
    return has_chunk;
}

/* Returns whether the chunk has games for another batch. If not, the turn to cut passes on. */
static bool cut_batch(Scan *scan, Batch *batch)
{
    batch->count = 0;
    if (scan->read_status == READ_GAME) {
        scan->read_status = scan->is_stopped
                                ? READ_END
                                : batch_fill(batch, scan->job, scan->reader, &scan->read_error);
    }
    if (scan->read_status == READ_GAME) {
        return true;
    }
    if (scan->read_status != READ_NEEDS_CHUNK) {
        scan->is_read = true;
    }
    turns_pass(&scan->cutting);
    return false;
}

/* False when none is left. */
static bool work_on_next_chunk(Scan *scan, Batch *batch)
{
    size_t ticket = 0;
    if (!read_chunk(scan, &batch->chunk, &ticket)) {
        return false;
    }
    chunk_survey(&batch->chunk);
    turns_await(&scan->cutting, ticket);
    if (scan->read_status == READ_NEEDS_CHUNK) {
        reader_feed(scan->reader, &batch->chunk);
        scan->read_status = READ_GAME;
    }

    while (cut_batch(scan, batch)) {
        batch_work(batch, scan->job, scan->report.file_name, scan->taken);
        turns_await(&scan->handing_in, ticket);
        hand_in(scan, &batch->results);
    }
    batch_work(batch, scan->job, scan->report.file_name, scan->taken);
    hand_in_or_leave(scan, &batch->results, ticket);
    return true;
}

static void work_on_chunks(Scan *scan, Batch *batch)
{
    while (work_on_next_chunk(scan, batch)) {
    }
}

static void *worker_main(void *context)
{
    Scan *scan = context;
    Batch batch = batch_new(scan->job);
    work_on_chunks(scan, &batch);
    batch_free(&batch);
    return NULL;
}

static size_t thread_count(const Scan *scan)
{
    if (scan->taken != NULL) {
        return 1; /* which game is the first depends on the order */
    }
    return scan->job->threads > 0 ? (size_t)scan->job->threads : parallel_thread_count();
}

/* A job that ends in its first chunk starts no helper, which might be left waiting on a pipe. */
static void run_threads(Scan *scan)
{
    Batch batch = batch_new(scan->job);
    work_on_next_chunk(scan, &batch);

    size_t wanted = scan->is_read || scan->is_stopped ? 0 : thread_count(scan) - 1;
    pthread_t *workers = memory_new(wanted, sizeof *workers);
    size_t started = 0;
    while (started < wanted && pthread_create(&workers[started], NULL, worker_main, scan) == 0) {
        started++;
    }
    work_on_chunks(scan, &batch);
    batch_free(&batch);
    while (started > 0) {
        pthread_join(workers[--started], NULL);
    }
    free(workers);
    for (size_t i = 0; i < TURNS_NEAR; i++) {
        batch_results_free(&scan->left[i]);
    }
}

static Status scan_file(Scan *scan, const char *path)
{
    bool is_input = strcmp(path, "-") == 0;
    const char *name = is_input ? "<stdin>" : path;
    scan->report.file_name = name;
    scan->descriptor = stream_open_descriptor(path, &scan->read_error);
    if (scan->descriptor < 0) {
        return cli_complain("cannot read %s: %s", name, scan->read_error.message);
    }
    scan->reader = reader_open(stream_from_descriptor(scan->descriptor), scan->job->encoding,
                               &scan->read_error);
    if (scan->reader == NULL) {
        return cli_complain("cannot read %s: %s", name, scan->read_error.message);
    }

    run_threads(scan);
    progress_hide(scan->progress);
    report_form(&scan->report, reader_form(scan->reader));
    if (reader_form(scan->reader)->packed) {
        output_note_loss(scan->job->output,
                         reader_form(scan->reader)->is_archive ? LOSS_ARCHIVE : LOSS_COMPRESSION);
    }
    if (reader_puzzle_layout(scan->reader) != NULL) {
        output_note_loss(scan->job->output, LOSS_PUZZLE_FILE);
    }
    reader_close(scan->reader);
    report_free(&scan->report);
    if (scan->write_failed) {
        return cli_complain("%s", scan->write_error.message);
    }
    return scan->read_status == READ_FAILED
               ? cli_complain("cannot read %s: %s", name, scan->read_error.message)
               : STATUS_DONE;
}

static Loss loss_in(const Totals *totals)
{
    if (totals->garbled > 0) {
        return LOSS_TEXT;
    }
    if (totals->matches == 0) {
        return LOSS_ALL_GAMES;
    }
    if (totals->matches < totals->games) {
        return LOSS_SOME_GAMES;
    }
    return totals->errors + totals->warnings > 0 ? LOSS_PROBLEMS : LOSS_NONE;
}

static void warn_of_filter(const Filter *filter, const Totals *totals)
{
    const char *warning = fold_take_warning();
    if (warning != NULL) {
        cli_complain("warning: %s", warning);
    }
    Error advice;
    if (totals->matches == 0 && totals->games > 0 && filter_explain_no_match(filter, &advice)) {
        cli_complain("warning: no game matches; %s", advice.message);
    }
}

Status scan_files(const Job *job, Operands files, Totals *totals)
{
    Taken taken = {0};
    Store unmatched = store_empty();
    Progress progress = job->is_slow ? progress_none() : progress_start();
    Status status = STATUS_DONE;
    bool is_stopped = false;
    output_set_inputs(job->output, files);
    for (size_t i = 0; (i == 0 || i < files.count) && !is_stopped; i++) {
        Scan scan = {
            .job = job,
            .taken = filter_depends_on_order(&job->filter) ? &taken : NULL,
            .reading = PTHREAD_MUTEX_INITIALIZER,
            .cutting = TURNS_INITIALIZER,
            .read_status = READ_NEEDS_CHUNK,
            .handing_in = TURNS_INITIALIZER,
            .report = {.shows_excerpts = job->shows_excerpts, .totals = totals},
            .progress = &progress,
            .unmatched = &unmatched,
        };
        status = worse_status(status, scan_file(&scan, files.count > 0 ? files.words[i] : "-"));
        is_stopped = scan.is_stopped;
    }
    if (filter_has_enough(&job->filter, &taken)) {
        output_note_loss(job->output, LOSS_SOME_GAMES); /* the rest were never counted */
    }
    Error error;
    if (job->unmatched_path != NULL && status != STATUS_TROUBLE &&
        !second_file_write(job->unmatched_path, &unmatched, &error)) {
        status = cli_complain("%s", error.message);
    }
    store_free(&unmatched);
    unique_free(&taken.seen);
    warn_of_filter(&job->filter, totals);
    output_note_loss(job->output, loss_in(totals));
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
