/* Where results go: standard output, or a file that is replaced only when all is written. */
#ifndef TABIYA_CLI_OUTPUT_H
#define TABIYA_CLI_OUTPUT_H

#include "base/safe_file.h"

typedef struct {
    bool is_file;
    bool is_closed; /* by the reader at the other end of a pipe, which is no error */
    SafeFile file;
} Output;

/* `path` is NULL or "-" for standard output. */
bool output_open(Output *output, const char *path, Error *error);
bool output_write(Output *output, Slice bytes, Error *error);

/* With `keep` false, a file is left as it was. */
bool output_close(Output *output, bool keep, Error *error);

#endif
