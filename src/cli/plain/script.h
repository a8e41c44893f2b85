/* The board program, driven by a script on standard input. */
#ifndef TABIYA_CLI_PLAIN_SCRIPT_H
#define TABIYA_CLI_PLAIN_SCRIPT_H

#include "app/app.h"
#include "cli/cli.h"

/* Runs until a line quits or the input ends. A refused line is reported, and the rest go on. */
Status script_run(App *app);

#endif
