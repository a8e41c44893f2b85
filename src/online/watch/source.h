/* What can be watched on Lichess, and the requests for it. */
#ifndef TABIYA_ONLINE_WATCH_SOURCE_H
#define TABIYA_ONLINE_WATCH_SOURCE_H

#include "base/error.h"
#include "online/request.h"

typedef enum { WATCH_TV, WATCH_GAME, WATCH_ROUND } WatchKind;

enum { WATCH_NAME_SIZE = 16 };

/* A zeroed one is TV's main channel. */
typedef struct {
    WatchKind kind;
    char name[WATCH_NAME_SIZE];  /* a channel or "", or the id of a game or round */
    char board[WATCH_NAME_SIZE]; /* the id of the round's game that the address names, or "" */
} WatchSource;

/* Reads nothing, "tv", a channel, a game's id, or the address of any of these or of a round. */
bool watch_source_parse(Slice text, WatchSource *source, Error *error);

/* Whether it has the form of a game's or a round's id. */
bool watch_is_id(Slice text);

/* Appends a name for its file. */
void watch_source_describe(const WatchSource *source, Buffer *out);

Request watch_source_request(const WatchSource *source);

/* Asks how a game ended, which TV does not say. */
Request watch_result_request(const char *game_id);

#endif
