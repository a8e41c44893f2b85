/* The public stream of one game: a description, then every position from the first. */
#ifndef TABIYA_ONLINE_WATCH_GAME_STREAM_H
#define TABIYA_ONLINE_WATCH_GAME_STREAM_H

#include "online/json.h"
#include "online/watch/coverage.h"

NewsVerdict game_stream_take(Coverage *coverage, const Json *json, Error *error);

#endif
