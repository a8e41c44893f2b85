/* What a subcommand needs to know of its user, from tabiyarc. */
#ifndef TABIYA_CLI_SUBCOMMANDS_USER_H
#define TABIYA_CLI_SUBCOMMANDS_USER_H

#include "app/app.h"

/* Starts an App with the user's settings, and no word of any bad line: the board tells of those.
 * End it with features_stop(). */
void user_start(App *app);

#endif
