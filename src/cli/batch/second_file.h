/* A file of games that a flag asks for beside the output, as --unmatched and --duplicates do. */
#ifndef TABIYA_CLI_BATCH_SECOND_FILE_H
#define TABIYA_CLI_BATCH_SECOND_FILE_H

#include "cli/batch/output.h"

/* Refuses a file that is one of the inputs, or that `output` writes or may come to write. */
bool second_file_check(const char *path, const char *flag, const Output *output, Operands inputs,
                       Error *error);

/* Whether writing the one would destroy the other. */
bool second_files_clash(const char *first, const char *second);

/* Writes it from the PGN in `games`. */
bool second_file_write(const char *path, const Store *games, Error *error);

#endif
