/* Keeping a stream open. */
#include "online/feed.h"

#include "base/clamp.h"

enum { FIRST_WAIT_MS = 500, MOST_DOUBLINGS = 6, GOOD_SERVICE_MS = MINUTE };

static void connect_feed(Feed *feed)
{
    feed->transfer = http_start(feed->http, request_clone(&feed->request));
    feed->opened_at = monotonic_now();
}

Feed feed_open(Http *http, Request request)
{
    Feed feed = {.http = http, .request = request};
    connect_feed(&feed);
    return feed;
}

void feed_close(Feed *feed)
{
    transfer_close(feed->transfer);
    request_free(&feed->request);
    *feed = (Feed){0};
}

void feed_restart(Feed *feed, const char *cause)
{
    Milliseconds now = monotonic_now();
    if (feed->state == FEED_LIVE && now - feed->opened_at > GOOD_SERVICE_MS) {
        feed->failures = 0;
        feed->drops = 0;
    }
    feed->drops += feed->state == FEED_LIVE;
    error_set(&feed->cause, "%s", cause);
    feed->retry_at = now + (FIRST_WAIT_MS << smaller(feed->failures, MOST_DOUBLINGS));
    feed->failures++;
    feed->state = FEED_RETRYING;
    transfer_close(feed->transfer);
    feed->transfer = NULL;
}

static void note_end(Feed *feed)
{
    int status = transfer_status(feed->transfer);
    bool has_failed = transfer_state(feed->transfer) == TRANSFER_FAILED;
    feed_restart(feed, has_failed ? transfer_failure(feed->transfer)
                                  : "the server closed the connection");
    if (status / 100 == 4 && status != HTTP_TOO_MANY_REQUESTS) {
        feed->state = FEED_REFUSED;
    }
}

bool feed_take_line(Feed *feed, Slice *line)
{
    if (monotonic_now() >= feed_deadline(feed)) {
        connect_feed(feed);
    }
    if (feed->transfer == NULL) {
        return false;
    }
    bool has_line = transfer_take_line(feed->transfer, line);
    if (has_line || transfer_state(feed->transfer) == TRANSFER_RECEIVING) {
        feed->state = FEED_LIVE;
    } else if (transfer_is_over(feed->transfer)) {
        note_end(feed);
    }
    return has_line;
}

Json *feed_take_json(Feed *feed)
{
    Slice line;
    Error error;
    if (!feed_take_line(feed, &line)) {
        return NULL;
    }
    Json *json = json_read(line, &error);
    if (json == NULL) {
        feed_restart(feed, error.message);
    }
    return json;
}

Milliseconds feed_deadline(const Feed *feed)
{
    return feed->state == FEED_RETRYING && feed->transfer == NULL ? feed->retry_at : NEVER;
}

void feed_describe_trouble(const Feed *feed, Buffer *out)
{
    if (feed->state == FEED_RETRYING) {
        buffer_printf(out, "Reconnecting: %s.", feed->cause.message);
    } else if (feed->state == FEED_REFUSED) {
        buffer_printf(out, "Not connected: %s.", feed->cause.message);
    }
}
