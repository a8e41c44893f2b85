/* The games that the user asked for, one at a time and without blocking. A player's come oldest
 * first. Call fetch_next() until it ends or fails, and poll the Http whenever it says to wait. */
#ifndef TABIYA_ONLINE_FETCH_FETCH_H
#define TABIYA_ONLINE_FETCH_FETCH_H

#include "online/fetch/collection.h"
#include "online/fetch/download.h"
#include "pgn/parser.h"

/* What it points to must outlast the fetch. */
typedef struct {
    const Source *source;
    const char *chesscom_user; /* who is asking, or "" */
    const Collection *into;    /* whose games are left out; or NULL */
    Timestamp since;
    size_t most;          /* 0 for no limit */
    bool takes_newest;    /* of a player who has more than that; otherwise the oldest */
    bool is_taken_slowly; /* so all is downloaded first, and the server is not kept waiting */
} FetchRequest;

typedef struct {
    /* After STEP_GAME, and good until the next step. */
    Parser parser;
    GameKey key;
    Buffer text; /* PGN in UTF-8, ending in a blank line */

    size_t count;     /* of the games that were wanted and have come */
    size_t bad_count; /* those of them with an error, which are given as they came */
    Error first_problem;

    FetchRequest request;
    Download *download; /* NULL once it is over */
    uint64_t bytes;
    Spool held;
    size_t held_given;
    bool has_failed; /* which is told after the games that came before */
    Error failure;
} Fetch;

/* `http` may be NULL for a local file. */
Fetch *fetch_start(Http *http, FetchRequest request);

/* Takes NULL too. */
void fetch_free(Fetch *fetch);

DownloadStep fetch_next(Fetch *fetch, Error *error);

/* Appends such as "120 games" or "45%". */
void fetch_describe_progress(const Fetch *fetch, Buffer *out);

/* Fails, and says which, if any game had an error. */
bool fetch_check_games(const Fetch *fetch, Error *error);

#endif
