/* The dialog that `lichess` opens on the screen, and the terms that were last chosen in it. */
#ifndef TABIYA_APP_LICHESS_DIALOG_H
#define TABIYA_APP_LICHESS_DIALOG_H

#include "app/app.h"

void lichess_dialog_open(App *app);

/* Takes FIELD=VALUE, or FIELD to ask for its value. */
bool lichess_dialog_change(App *app, Slice setting, Error *error);

/* Whether the first word of the text names a field. */
bool lichess_dialog_has_field(Slice setting);

#endif
