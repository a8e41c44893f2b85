/* A stream that is opened again whenever it drops or goes silent, after a longer wait each time.
 * The owner closes it when it has what it came for, since a stream's end counts as a drop too. */
#ifndef TABIYA_ONLINE_FEED_H
#define TABIYA_ONLINE_FEED_H

#include "online/http.h"

typedef enum {
    FEED_OPENING,
    FEED_LIVE,
    FEED_RETRYING,
    FEED_REFUSED, /* for good, as by a 404 */
} FeedState;

/* A zeroed Feed is closed. */
typedef struct {
    Http *http;
    Request request;
    Transfer *transfer; /* NULL between tries */
    FeedState state;
    int failures; /* in a row; one after a long time of good service is the first */
    int drops;    /* those of them that came after the stream had begun */
    Error cause;  /* of the last one */
    Milliseconds opened_at;
    Milliseconds retry_at;
} Feed;

/* Takes over the request. */
Feed feed_open(Http *http, Request request);
void feed_close(Feed *feed);

static inline bool feed_is_open(const Feed *feed)
{
    return feed->http != NULL;
}

/* Call after each poll, until it returns false. The line is as from transfer_take_line(). */
bool feed_take_line(Feed *feed, Slice *line);

/* The same for lines of JSON: NULL for none. A broken one is a drop. The caller frees it. */
Json *feed_take_json(Feed *feed);

/* Drops the connection, for a message that made no sense, and tries again as after any drop. */
void feed_restart(Feed *feed, const char *cause);

Milliseconds feed_deadline(const Feed *feed);

/* While it is retrying or refused, appends a sentence that says why. */
void feed_describe_trouble(const Feed *feed, Buffer *out);

#endif
