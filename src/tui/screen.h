/* The full-screen front end. */
#ifndef TABIYA_TUI_SCREEN_H
#define TABIYA_TUI_SCREEN_H

#include "app/app.h"

/* Runs until the user quits, or a signal or a hang-up ends it, which sets `*fatal_signal`.
 * Standard input and output must be a terminal. */
bool screen_run(App *app, int *fatal_signal, Error *error);

#endif
