/* What tabiya export does with each game: edits it, merges or splits it, and writes it. */
#ifndef TABIYA_CLI_SUBCOMMANDS_EXPORT_JOB_H
#define TABIYA_CLI_SUBCOMMANDS_EXPORT_JOB_H

#include "cli/batch/arrange.h"
#include "cli/batch/scan.h"
#include "cli/subcommands/edit_flags.h"
#include "game/merge.h"

typedef struct {
    Job job;
    Output output;
    ExportOptions options;
    EditFlags editing;
    Arrangement arrangement;
    bool is_format_named;
    bool is_paper_named;
    bool wants_worksheet;
    bool merges;
    Merger merger;
    _Atomic size_t unedited;         /* games that could only be copied */
    _Atomic size_t without_position; /* games that a worksheet has no use for */
    bool cannot_write;
} Export;

/* The Job's `render`, whose context is the Export. To merge or split, it needs one thread. */
void export_job_render(void *context, const char *file_name, Parser *parser, Buffer *out);

/* After the last game, writes any merged trees. */
void export_job_send_merged(Export *export);

#endif
