/* Games in line for a review. Several engines work on them at once, each on a whole game, and the
 * games leave in the order in which they came. It needs no thread, since engines are processes. */
#ifndef TABIYA_CLI_SUBCOMMANDS_REVIEW_QUEUE_H
#define TABIYA_CLI_SUBCOMMANDS_REVIEW_QUEUE_H

#include "cli/batch/scan.h"
#include "cli/progress.h"
#include "review/review.h"
#include "tablebase/warnings.h"

typedef enum { QUEUED_WAITING, QUEUED_RUNNING, QUEUED_DONE, QUEUED_FAILED } QueuedState;

typedef struct {
    Game game;
    Buffer source; /* as it was written */
    const char *file_name;
    size_t number;    /* in that file */
    Buffer following; /* the text of the games after it that get no review */

    QueuedState state;
    Review review;
    Error failure;
} QueuedGame;

typedef struct {
    Engine *engine;
    QueuedGame *task; /* or NULL */
    bool has_worked;
} Worker;

/* Set the first five, zero the rest, and call review_queue_start(). */
typedef struct {
    const char *command; /* "" for the built-in engine */
    const char *engine_options;
    const char *syzygy;
    SearchLimits limits;
    size_t engines_asked; /* 0 for as many as suit the engine and the machine */

    Worker workers[MOST_THREADS];
    size_t worker_count;
    size_t most_workers;

    QueuedGame *games; /* a ring */
    size_t capacity;
    size_t first;
    size_t count;
    Progress progress;
    Warnings warnings;
} ReviewQueue;

/* Starts the first engine. Others start only when there are games for them. */
bool review_queue_start(ReviewQueue *queue, Error *error);
void review_queue_free(ReviewQueue *queue);

/* Whether a game must leave before anything is added. This bounds the memory. */
bool review_queue_is_full(const ReviewQueue *queue);

/* Adds a copy of the parser's game, which has moves. */
void review_queue_add(ReviewQueue *queue, const Parser *parser, const char *file_name);

/* Whether the review of any is done. */
bool review_queue_has_finished_game(const ReviewQueue *queue);

/* These are for a queue that is not empty. */
QueuedGame *review_queue_first(const ReviewQueue *queue);
QueuedGame *review_queue_last(const ReviewQueue *queue);
void review_queue_remove_first(ReviewQueue *queue);

/* Keeps the engines at work, and shows the progress, until the first game is done or has failed,
 * or a signal has come (review_signals.h). */
void review_queue_await_first(ReviewQueue *queue);

#endif
