/* Plain mode: the board program as a prompt, for a person. */
#ifndef TABIYA_CLI_PLAIN_PLAIN_H
#define TABIYA_CLI_PLAIN_PLAIN_H

#include "app/app.h"
#include "cli/cli.h"

/* Runs until the user quits or the input ends. If a signal ends it, sets `*fatal_signal`. */
Status plain_run(App *app, int *fatal_signal);

#endif
