/* Where results go: standard output, a file that is replaced only when all is written, or a
 * numbered series of such files. */
#ifndef TABIYA_CLI_OUTPUT_H
#define TABIYA_CLI_OUTPUT_H

#include "base/safe_file.h"
#include "cli/cli.h"
#include "pgn/export.h"

/* Set the first three and call output_open(). A zeroed Output is standard output. */
typedef struct {
    const char *path;           /* NULL or "-" for standard output */
    const ExportFormat *format; /* wraps each file in its beginning and end; may be NULL */
    size_t games_per_file;      /* 0 for one file */

    bool is_file;
    bool is_terminal;
    bool is_closed; /* by the reader at the other end of a pipe, which is no error */
    size_t games;
    size_t games_left_out; /* for want of room in a format that holds one */
    SafeFile file;
} Output;

bool output_open(Output *output, Error *error);
bool output_write(Output *output, Slice bytes, Error *error);

/* Whether games must come one by one, through output_write_game(). */
bool output_counts_games(const Output *output);

/* Writes one game, first starting the next file of a series if that is due. */
bool output_write_game(Output *output, Slice game, Error *error);

/* Whether the open output will take the place of one of the files, or of standard input's. */
bool output_replaces_input(const Output *output, Operands files);

/* With `keep` false, the file being written is left as it was. */
bool output_close(Output *output, bool keep, Error *error);

#endif
