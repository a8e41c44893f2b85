/* The options that settle the reader's guesses on the board, as --lang and --encoding do for the
 * subcommands. */
#ifndef TABIYA_APP_FILES_REREAD_H
#define TABIYA_APP_FILES_REREAD_H

#include "app/app.h"
#include "pgn/parser.h"

/* For the table of options. Each reads again whatever its new value may change. */
bool reading_apply_language(App *app, Error *error);
bool reading_apply_encoding(App *app, Error *error);

#endif
