/* The configuration file, tabiyarc. */
#ifndef TABIYA_APP_CONFIG_RC_FILE_H
#define TABIYA_APP_CONFIG_RC_FILE_H

#include "app/app.h"

/* Runs the file's lines, if there is a file. For each that is refused, appends a diagnostic line to
 * `problems`, and goes on. */
void rc_file_load(App *app, Buffer *problems);

/* Puts the first of those problems, if any, into the message. */
void rc_file_mention(App *app, Slice problems);

#endif
