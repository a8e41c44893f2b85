/* The games of one source as its server gives them, one at a time and without blocking. Each kind
 * of server has a file of its own. Only online/fetch/fetch.c uses these. */
#ifndef TABIYA_ONLINE_FETCH_DOWNLOAD_H
#define TABIYA_ONLINE_FETCH_DOWNLOAD_H

#include "online/fetch/identity.h"
#include "online/http.h"
#include "pgn/reader.h"

enum { DOWNLOAD_MOST_GIB = 4, DOWNLOAD_LARGEST_GAME = 4 * 1024 * 1024 };

typedef enum {
    STEP_GAME,
    STEP_AGAIN, /* there is more to do at once */
    STEP_WAIT,  /* for the network */
    STEP_END,
    STEP_FAILED,
} DownloadStep;

static inline bool download_can_go_on(DownloadStep step)
{
    return step == STEP_GAME || step == STEP_AGAIN;
}

static inline bool download_is_over(DownloadStep step)
{
    return step == STEP_END || step == STEP_FAILED;
}

/* Which of a player's games to ask for. More than these may come. */
typedef struct {
    Timestamp since;
    Timestamp reached; /* the games that had ended by then are not needed */
    size_t newest;     /* only so many, and newest first; or 0 for all, oldest first */
} Wanted;

typedef struct Download Download;

struct Download {
    /* The game's bytes are good until the next call, or the next poll. */
    DownloadStep (*next)(Download *download, RawGame *game, Error *error);
    void (*close)(Download *download);
    Transfer *transfer; /* the latest, or NULL */
};

/* The source must outlast the download. */
Download *download_from_lichess(Http *http, const Source *source, Wanted wanted);
Download *download_from_chesscom(Http *http, const Source *source, Wanted wanted, const char *user);
Download *download_file(Http *http, const Source *source);

/* Takes the next whole game from a reply in PGN. What a failure cuts short is never given. */
DownloadStep download_cut_game(Transfer *transfer, const char *site, RawGame *game, Error *error);

/* Fails if the start of a reply shows it to be a web page. */
bool download_check_not_page(Slice head, Slice site, Error *error);

bool download_check_size(uint64_t bytes, Error *error);

#endif
