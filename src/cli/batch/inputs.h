/* The command line of a subcommand that reads games. */
#ifndef TABIYA_CLI_BATCH_INPUTS_H
#define TABIYA_CLI_BATCH_INPUTS_H

#include "cli/batch/scan.h"

/* Like cli_parse(), but also refuses, before any work is done, files and options that cannot be
 * what was meant. */
bool inputs_parse(const Syntax *syntax, char **argv, Job *job, Operands *files, Status *status);

#endif
