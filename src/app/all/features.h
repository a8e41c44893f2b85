/* The App with every feature in it. */
#ifndef TABIYA_APP_ALL_FEATURES_H
#define TABIYA_APP_ALL_FEATURES_H

#include "app/app.h"

void features_start(App *app);
void features_stop(App *app);

#endif
