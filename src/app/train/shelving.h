/* Making a file one of the user's repertoires, or no longer. */
#ifndef TABIYA_APP_TRAIN_SHELVING_H
#define TABIYA_APP_TRAIN_SHELVING_H

#include "app/app.h"

/* These are `train add` and `train remove`. */
bool shelving_add(App *app, Slice arguments, Error *error);
bool shelving_remove(App *app, Slice arguments, Error *error);

#endif
