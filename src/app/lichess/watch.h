/* Watching Lichess TV, a game or a broadcast round. */
#ifndef TABIYA_APP_LICHESS_WATCH_H
#define TABIYA_APP_LICHESS_WATCH_H

#include "app/app.h"

/* Ends any earlier watching. The file opens when the first position has come. */
bool watching_start(App *app, Slice arguments, Error *error);

#endif
