/* x */
#ifndef TABIYA_APP_LICHESS_WATCH_H
#define TABIYA_APP_LICHESS_WATCH_H

#include "app/app.h"

static inline bool watching_start(App *app UNUSED, Slice arguments UNUSED, Error *error UNUSED)
{
    return false;
}

#endif
