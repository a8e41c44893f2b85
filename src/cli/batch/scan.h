/* Streams the games of some files through a filter and a job, on every core. Output and
 * diagnostics come in the order of the input, however the work was shared. */
#ifndef TABIYA_CLI_BATCH_SCAN_H
#define TABIYA_CLI_BATCH_SCAN_H

#include "cli/batch/output.h"
#include "cli/cli.h"
#include "pgn/parser.h"
#include "query/filter.h"

enum { MOST_THREADS = 64 };

typedef struct {
    const char *encoding; /* NULL to guess */
    ParseOptions parse;
    int threads; /* 0 for one on each core */
    Filter filter;
    const char *unmatched_path; /* NULL unless the games that fail are to be written too */
    bool only_counts;
    bool skips_broken;
    bool shows_excerpts;
    bool is_bulky; /* the output is many times the input, so a thread takes less at a time */
    bool is_slow;  /* games come one at a time, and `render` shows the progress */

    /* Appends what a matching game gives to `out`. It runs on several threads at once, unless
     * `threads` is 1. May be NULL. */
    void (*render)(void *context, const char *file_name, Parser *parser, Buffer *out);
    void *context;
    Output *output;

    /* If set, it takes what `render` gave, in place of the output: a game at a time, in order. */
    bool (*collect)(void *context, Slice game, Error *error);
} Job;

typedef struct {
    size_t games;
    size_t matches;
    size_t errors;
    size_t warnings;
    size_t garbled; /* games whose text the output does not preserve */
} Totals;

/* --encoding, --lang and --threads, which every reading subcommand takes. */
FlagGroup scan_flags(Job *job);

/* The filters, --count and --unmatched. The caller frees `job->filter`. */
FlagGroup scan_filter_flags(Job *job);

/* With no files, reads standard input. */
Status scan_files(const Job *job, Operands files, Totals *totals);

/* The same for --count, which prints the number of matches and nothing else. */
Status scan_and_count(Job *job, Operands files);

#endif
