/* The options that settle the reader's guesses on the board, as --lang and --encoding do for the
 * subcommands. */
#ifndef TABIYA_APP_READING_H
#define TABIYA_APP_READING_H

#include "app/options.h"
#include "pgn/parser.h"

ParseOptions reading_options(const Options *options);

/* For the table of options. Each reads again whatever its new value may change. */
bool reading_apply_language(App *app, Error *error);
bool reading_apply_encoding(App *app, Error *error);

#endif
