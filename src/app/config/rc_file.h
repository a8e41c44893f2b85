/* The configuration file, tabiyarc. */
#ifndef TABIYA_APP_CONFIG_RC_FILE_H
#define TABIYA_APP_CONFIG_RC_FILE_H

#include "app/app.h"

/* Runs the file's lines, if there is a file. For each that is refused, appends a diagnostic line to
 * `problems`, and goes on. */
void rc_file_load(App *app, Buffer *problems);

/* Puts the first of those problems, if any, into the message. */
void rc_file_mention(App *app, Slice problems);

/* Makes the file set that option, and leaves its other lines as they are. */
bool rc_file_keep(const char *name, const char *value, Error *error);

#endif
