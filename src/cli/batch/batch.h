/* A run of games that one thread reads, works through, and hands in as a whole. */
#ifndef TABIYA_CLI_BATCH_BATCH_H
#define TABIYA_CLI_BATCH_BATCH_H

#include "cli/batch/report.h"
#include "cli/batch/scan.h"

/* Nothing in them points into the batch. */
typedef struct {
    Buffer out;
    size_t *out_ends; /* where each game that gave any output ends in `out` */
    size_t out_count;
    size_t out_capacity;
    Buffer unmatched;
    Diagnostics diagnostics;
    Letters letters;
    Totals totals; /* without errors and warnings, which are counted as they are reported */
} BatchResults;

void batch_results_free(BatchResults *results);

/* Whether they hold little enough memory for several to be kept waiting. */
bool batch_results_are_small(const BatchResults *results);

typedef struct {
    Chunk chunk; /* holds the games' bytes */
    RawGame *games;
    size_t count;
    size_t capacity;

    Parser parser;
    bool needs_comments;
    bool expects_miss; /* as the last game did; so comments are read only once a game has matched */
    BatchResults results;
} Batch;

Batch batch_new(const Job *job);
void batch_free(Batch *batch);

/* Takes the next games of the chunk, which the reader has been fed. Returns READ_GAME if it may
 * hold more than the batch has room for. */
ReadStatus batch_fill(Batch *batch, const Job *job, Reader *reader, Error *error);

/* `taken` is NULL unless the filter depends on the order of the games. */
void batch_work(Batch *batch, const Job *job, const char *file_name, Taken *taken);

/* Whether --first leaves no reason to read on. */
bool batch_has_enough(const Job *job, const Taken *taken);

#endif
