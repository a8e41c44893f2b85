/* The help text, made from the command table and the keys as they are bound now.
 * Headings start in the first column, and entries are indented. */
#ifndef TABIYA_APP_HELP_H
#define TABIYA_APP_HELP_H

#include "app/command.h"

void help_write_all(const App *app, Buffer *out);
void help_write_command(const Command *command, Buffer *out);

#endif
