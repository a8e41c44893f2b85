/* HTTP that never blocks, with the manners that the sites ask for: a host gets one short request at
 * a time, and none while it has said to wait. The owner waits on the descriptors until the
 * deadline, calls http_poll(), and then reads each of its transfers. */
#ifndef TABIYA_ONLINE_HTTP_H
#define TABIYA_ONLINE_HTTP_H

#include <sys/select.h>

#include "base/monotonic.h"
#include "online/json.h"
#include "online/request.h"

enum {
    HTTP_LONGEST_LINE = 1024 * 1024,
    HTTP_MOST_UNREAD_BYTES = 16 * 1024 * 1024, /* and so the size of a short reply */

    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_TOO_MANY_REQUESTS = 429,
};

typedef struct Http Http;
typedef struct Transfer Transfer;

typedef enum {
    TRANSFER_WAITING, /* for its turn, or for the reply to begin */
    TRANSFER_RECEIVING,
    TRANSFER_DONE,
    TRANSFER_FAILED, /* what came of a good reply before the failure can still be read */
} TransferState;

/* NULL in a build that lacks a library. Freeing it closes its transfers; it takes NULL too. */
Http *http_new(Error *error);
void http_free(Http *http);

void http_add_descriptors(const Http *http, fd_set *to_read, fd_set *to_write);
Milliseconds http_deadline(const Http *http);
void http_poll(Http *http);

/* For those with nothing else to wait for: sleeps until there is news or a signal, then polls. */
void http_wait(Http *http);

/* If a request is held because a host has said to wait, appends a sentence that says so. */
void http_describe_wait(const Http *http, Buffer *out);

/* Takes over the request. After a 429 it is sent again by itself. */
Transfer *http_start(Http *http, Request request);

/* Takes NULL too. */
void transfer_close(Transfer *transfer);

TransferState transfer_state(const Transfer *transfer);

static inline bool transfer_is_over(const Transfer *transfer)
{
    return transfer_state(transfer) >= TRANSFER_DONE;
}

/* False while it waits for its turn, or for the end of a pause. */
bool transfer_is_sent(const Transfer *transfer);

/* 0 if there has been no reply. */
int transfer_status(const Transfer *transfer);

/* For TRANSFER_FAILED: such as "lichess.org: the connection was cut". It never holds the token. */
const char *transfer_failure(const Transfer *transfer);

/* What has come and has not been taken. Good until the next call on the Http or a transfer. */
Slice transfer_unread(const Transfer *transfer);
void transfer_take(Transfer *transfer, size_t length);

/* Takes the next whole line that is not blank, good for as long. One that is too long fails the
 * transfer. */
bool transfer_take_line(Transfer *transfer, Slice *line);

/* The reply to a transfer that is over. NULL if it failed or is no JSON. The caller frees it. */
Json *transfer_json(const Transfer *transfer, Error *error);

/* How much of the reply has come, in per cent; or -1 if the server did not give its size. */
int transfer_percent(const Transfer *transfer);

#endif
