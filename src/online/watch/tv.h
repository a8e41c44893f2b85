/* The stream of a TV channel: the game that is on, then its positions, with no earlier moves. */
#ifndef TABIYA_ONLINE_WATCH_TV_H
#define TABIYA_ONLINE_WATCH_TV_H

#include "online/json.h"
#include "online/watch/coverage.h"

NewsVerdict tv_take(Coverage *coverage, const Json *json, Error *error);

#endif
