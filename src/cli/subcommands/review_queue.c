/* Handing games to engines, and waiting for them all at once. */
#include "cli/subcommands/review_queue.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/subcommands/engine_count.h"
#include "cli/subcommands/review_signals.h"
#include "pgn/writer.h"

enum {
    GAMES_PER_ENGINE = 4, /* so that the others have work while one is on a long game */
    MOST_FOLLOWING_BYTES = 4 * 1024 * 1024,
    SLOW_LOADING_MS = 1000,
};

static QueuedGame *game_at(const ReviewQueue *queue, size_t index)
{
    return &queue->games[(queue->first + index) % queue->capacity];
}

QueuedGame *review_queue_first(const ReviewQueue *queue)
{
    return game_at(queue, 0);
}

QueuedGame *review_queue_last(const ReviewQueue *queue)
{
    return game_at(queue, queue->count - 1);
}

static bool add_worker(ReviewQueue *queue, Error *error)
{
    Engine *engine = engine_start(queue->command, queue->engine_options, error);
    if (engine == NULL || !engine_set_tablebases(engine, queue->syzygy, error)) {
        engine_close(engine);
        return false;
    }
    queue->workers[queue->worker_count++] = (Worker){.engine = engine};
    return true;
}

bool review_queue_start(ReviewQueue *queue, Error *error)
{
    if (!add_worker(queue, error)) {
        return false;
    }
    queue->most_workers =
        queue->engines_asked > 0 ? queue->engines_asked : engine_count_for(queue->engine_options);
    queue->capacity = queue->most_workers * GAMES_PER_ENGINE;
    queue->games = memory_new(queue->capacity, sizeof *queue->games);
    queue->progress = progress_start();
    return true;
}

void review_queue_free(ReviewQueue *queue)
{
    for (size_t i = 0; i < queue->worker_count; i++) {
        engine_close(queue->workers[i].engine);
    }
    while (queue->count > 0) {
        review_queue_remove_first(queue);
    }
    free(queue->games);
    warnings_free(&queue->warnings);
}

bool review_queue_is_full(const ReviewQueue *queue)
{
    size_t bytes = 0;
    for (size_t i = 0; i < queue->count; i++) {
        bytes += game_at(queue, i)->following.length;
    }
    return queue->count == queue->capacity || bytes > MOST_FOLLOWING_BYTES;
}

void review_queue_add(ReviewQueue *queue, const Parser *parser, const char *file_name)
{
    QueuedGame *queued = game_at(queue, queue->count++);
    *queued = (QueuedGame){
        .game = game_clone(&parser->game), .file_name = file_name, .number = parser->raw.number};
    pgn_copy_through(parser->source.text, &queued->source);
}

bool review_queue_has_finished_game(const ReviewQueue *queue)
{
    for (size_t i = 0; i < queue->count; i++) {
        if (game_at(queue, i)->state == QUEUED_DONE) {
            return true;
        }
    }
    return false;
}

void review_queue_remove_first(ReviewQueue *queue)
{
    QueuedGame *queued = review_queue_first(queue);
    game_free(&queued->game);
    buffer_free(&queued->source);
    buffer_free(&queued->following);
    review_free(&queued->review);
    queue->first = (queue->first + 1) % queue->capacity;
    queue->count--;
}

/* An engine that is slow to load, such as Lc0, fills the memory or the graphics card by itself. */
static void await_first_engine(ReviewQueue *queue)
{
    Engine *engine = queue->workers[0].engine;
    Milliseconds slow_at = monotonic_now() + SLOW_LOADING_MS;
    bool is_slow = false;
    while (!engine_is_ready(engine) && !review_signals_have_come()) {
        if (!is_slow && monotonic_now() >= slow_at) {
            is_slow = true;
            progress_tell_of_loading();
        }
        engine_wait(engine);
    }

    is_slow = monotonic_now() >= slow_at && engine_failure(engine) == NULL;
    if (is_slow && queue->engines_asked == 0 && queue->most_workers > 1) {
        queue->most_workers = 1;
        if (queue->count > 1 && isatty(STDERR_FILENO)) {
            fputs("It was slow to load, so it works alone; --threads starts more.\n", stderr);
        }
    }
}

static void assign(const ReviewQueue *queue, Worker *worker, QueuedGame *queued)
{
    queued->review = review_start(&queued->game, worker->engine, queue->limits);
    queued->state = QUEUED_RUNNING;
    worker->task = queued;
    worker->has_worked = true;
}

/* A machine may have room for one copy of an engine and no more, which is no reason to stop. */
static void stop_adding_workers(ReviewQueue *queue, const char *cause)
{
    progress_hide(&queue->progress);
    cli_complain("warning: %s; the review goes on with fewer engines", cause);
    queue->most_workers = queue->worker_count;
}

/* The first engine's failure is that of the first game. */
static void dismiss_failed_starters(ReviewQueue *queue)
{
    for (size_t i = queue->worker_count - 1; i > 0; i--) {
        Worker worker = queue->workers[i];
        if (!worker.has_worked && engine_failure(worker.engine) != NULL) {
            queue->workers[i] = queue->workers[--queue->worker_count];
            queue->workers[queue->worker_count] = (Worker){0};
            stop_adding_workers(queue, engine_failure(worker.engine));
            engine_close(worker.engine);
        }
    }
}

/* NULL if none is waiting, or if the review stops at an earlier game. */
static QueuedGame *next_waiting(const ReviewQueue *queue)
{
    for (size_t i = 0; i < queue->count && game_at(queue, i)->state != QUEUED_FAILED; i++) {
        if (game_at(queue, i)->state == QUEUED_WAITING) {
            return game_at(queue, i);
        }
    }
    return NULL;
}

static void assign_games(ReviewQueue *queue)
{
    for (size_t i = 0; i < queue->worker_count && next_waiting(queue) != NULL; i++) {
        Worker *worker = &queue->workers[i];
        if (worker->task == NULL && engine_is_ready(worker->engine)) {
            assign(queue, worker, next_waiting(queue));
        }
    }
}

static void add_workers(ReviewQueue *queue)
{
    Error error;
    while (queue->worker_count < queue->most_workers && queue->worker_count < queue->count &&
           engine_failure(queue->workers[0].engine) == NULL && next_waiting(queue) != NULL) {
        if (!add_worker(queue, &error)) {
            stop_adding_workers(queue, error.message);
        }
    }
}

static void await_news(const ReviewQueue *queue)
{
    struct pollfd watched[MOST_THREADS];
    Milliseconds now = monotonic_now();
    Milliseconds deadline = now + SECOND;
    for (size_t i = 0; i < queue->worker_count; i++) {
        const Worker *worker = &queue->workers[i];
        bool has_failed = worker->task != NULL && engine_failure(worker->engine) != NULL;
        watched[i] = (struct pollfd){.fd = engine_descriptor(worker->engine), .events = POLLIN};
        deadline = earlier_of(deadline, has_failed ? now : engine_deadline(worker->engine));
    }
    poll(watched, (nfds_t)queue->worker_count, deadline > now ? (int)(deadline - now) : 0);
}

static void advance(Worker *worker)
{
    QueuedGame *queued = worker->task;
    engine_poll(worker->engine, monotonic_now());
    if (queued == NULL) {
        return;
    }
    if (!review_advance(&queued->review, worker->engine, &queued->failure)) {
        queued->state = QUEUED_FAILED;
        worker->task = NULL;
    } else if (queued->review.left == 0) {
        queued->state = QUEUED_DONE;
        worker->task = NULL;
    }
}

/* Every engine finds the same damage in the tablebases. */
static void tell_warnings(ReviewQueue *queue, Engine *engine)
{
    Error warning;
    while (engine_take_warning(engine, &warning)) {
        warnings_add(&queue->warnings, slice_of(warning.message));
    }
    while (warnings_take(&queue->warnings, &warning)) {
        progress_hide(&queue->progress);
        cli_complain("warning: %s", warning.message);
    }
}

void review_queue_await_first(ReviewQueue *queue)
{
    const QueuedGame *first = review_queue_first(queue);
    if (!queue->workers[0].has_worked) {
        await_first_engine(queue);
    }
    while ((first->state == QUEUED_WAITING || first->state == QUEUED_RUNNING) &&
           !review_signals_have_come()) {
        dismiss_failed_starters(queue);
        assign_games(queue);
        add_workers(queue);
        await_news(queue);
        for (size_t i = 0; i < queue->worker_count; i++) {
            advance(&queue->workers[i]);
            tell_warnings(queue, queue->workers[i].engine);
        }
        int percent = first->state != QUEUED_WAITING ? review_percent_done(&first->review) : 0;
        progress_update_game(&queue->progress, first->number, percent);
    }
    progress_hide(&queue->progress);
}
