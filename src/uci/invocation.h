/* The command that starts an engine. */
#ifndef TABIYA_UCI_INVOCATION_H
#define TABIYA_UCI_INVOCATION_H

#include "base/buffer.h"
#include "base/error.h"

enum { MOST_WORDS = 64 };

/* main() gives it argv[0], for systems that have no surer way to find the running program. */
void invocation_set_own_program(const char *name);

/* Appends the command that starts the built-in engine. */
void invocation_of_built_in(Buffer *command);

/* Splits at spaces, with quotes and backslashes as in a shell. `words` starts as all NULL, and the
 * caller frees what it then holds, even after a failure. */
bool invocation_split(const char *command, char *words[MOST_WORDS + 1], Error *error);

#endif
