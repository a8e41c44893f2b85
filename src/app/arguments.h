/* Reading the arguments that several commands share. */
#ifndef TABIYA_APP_ARGUMENTS_H
#define TABIYA_APP_ARGUMENTS_H

#include "app/app.h"
#include "base/error.h"
#include "base/slice.h"

/* Without the quotes, if the whole text is one quoted string. So "" is a way to say "nothing". */
Slice argument_unquoted(Slice text);

/* A file's name, quoted or not, with "~/" expanded. The caller frees it. */
char *argument_path(Slice text);

/* Fails unless the text is fit to be stored in a game. */
bool argument_check_text(Slice text, Error *error);

/* Asks a person for the name, which is then appended to `command`. Fails in a script. */
bool argument_ask_for_file(App *app, const char *label, const char *command, Error *error);

/* Reads the number of one of the document's games. */
bool argument_game(Document *document, const char *command, Slice text, GameId *id, Error *error);

#endif
