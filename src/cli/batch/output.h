/* Where results go: standard output, a file that is replaced only when all is written, or a
 * numbered series of such files. cli/batch/overwrite.h has the rule for replacing one. A file is
 * compressed if its name says so. */
#ifndef TABIYA_CLI_BATCH_OUTPUT_H
#define TABIYA_CLI_BATCH_OUTPUT_H

#include "cli/batch/overwrite.h"
#include "cli/cli.h"
#include "db/assembler.h"
#include "db/store.h"
#include "export/export.h"
#include "io/file_set.h"
#include "io/pack.h"

/* Set the first six and call output_open(). A zeroed Output is standard output. */
typedef struct {
    const char *path;           /* NULL or "-" for standard output */
    const ExportFormat *format; /* wraps each file in its beginning and end; may be NULL */
    size_t games_per_file;      /* 0 for one file */
    bool appends;
    bool is_second_file; /* so a file that has its name is backed up */
    PageSetup setup;

    PackFormat packing;
    Packer *packer;      /* NULL unless a file is being packed */
    Assembler assembler; /* zeroed until a file is begun */
    Error warning;       /* about what a file lacks; else empty */
    bool has_bytes;      /* some have been written */
    bool has_games;      /* some of those were more than the format's beginning and end */
    Store appended;
    bool is_terminal;
    bool is_closed; /* by the reader at the other end of a pipe, which is no error */
    size_t games;
    size_t games_left_out; /* because the format holds only one */
    PendingFile *current;  /* NULL unless a file is being written */
    FileSet inputs;
    _Atomic Loss loss;
} Output;

bool output_open(Output *output, Error *error);

/* False for standard output. */
bool output_names_file(const Output *output);

/* A file's name does not choose the format, so this warns if it suggests another. `chooser` is what
 * the user would type before that format's name. */
void output_warn_of_ending(const Output *output, const char *chooser);

/* Names the files that the results come from, before any is read. None means standard input. */
void output_set_inputs(Output *output, Operands files);

/* Whether losses are worth looking for. Any thread may ask, once the inputs are set. */
static inline bool output_may_replace_input(const Output *output)
{
    return output->inputs.keys.count > 0;
}

/* Notes that the results lack something of the inputs. Any thread may call it. */
void output_note_loss(Output *output, Loss loss);

bool output_write(Output *output, Slice bytes, Error *error);

/* Whether games must come one by one, through output_write_game(). */
bool output_counts_games(const Output *output);

/* Writes one game, first starting the next file of a series if that is due. */
bool output_write_game(Output *output, Slice game, Error *error);

/* Whether the open output will take the place of one of the files, or of standard input's. */
bool output_replaces_input(const Output *output, Operands files);

/* Whether `path` names its file, or any file of its series. */
bool output_may_write_to(const Output *output, const char *path);

/* In place of output_close(), ends a file that was opened while another output is open. */
bool output_close_second_file(Output *second, bool keep, Error *error);

/* With `keep` false, the file being written and every input are left as they were. */
bool output_close(Output *output, bool keep, Error *error);

#endif
