/* Streams the games of some files through a job, and reports their problems in order. */
#ifndef TABIYA_CLI_SCAN_H
#define TABIYA_CLI_SCAN_H

#include "cli/cli.h"
#include "cli/output.h"
#include "pgn/parser.h"

typedef struct {
    const char *encoding; /* NULL to guess */
    ParseOptions parse;
    bool shows_excerpts;

    /* Appends what a game gives to `out`. May be NULL. */
    void (*render)(const void *context, Parser *parser, Buffer *out);
    const void *context;
    Output *output;
} Job;

typedef struct {
    size_t games;
    size_t errors;
    size_t warnings;
} Totals;

/* --encoding and --lang, which every reading subcommand takes. */
FlagGroup scan_flags(Job *job);

/* With no files, reads standard input. */
Status scan_files(const Job *job, Operands files, Totals *totals);

#endif
