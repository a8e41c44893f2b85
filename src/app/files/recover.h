/* Recovery files, at the start and the end of a run. */
#ifndef TABIYA_APP_FILES_RECOVER_H
#define TABIYA_APP_FILES_RECOVER_H

#include "app/app.h"

/* Adds to the message if there is work to recover. */
void recover_mention(App *app);

/* Call last. Unless the user quit, unsaved work is left for the next start. */
bool recover_prepare_exit(App *app, Error *error);

#endif
