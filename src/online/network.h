/* Requests on the wire, in a build that has libcurl. Only online/http.c uses this. */
#ifndef TABIYA_ONLINE_NETWORK_H
#define TABIYA_ONLINE_NETWORK_H

#include <sys/select.h>

#include "base/error.h"
#include "base/monotonic.h"
#include "online/request.h"

typedef struct Network Network;

/* One request and its reply. Zero it, and keep it at one address until it is stopped. */
typedef struct {
    int status; /* 0 until the final reply, after any redirects, has begun */
    Buffer body;
    uint64_t body_bytes;      /* that have come so far */
    uint64_t announced_bytes; /* or 0 */
    Milliseconds retry_after; /* or 0 */
    Milliseconds heard_at;
    bool is_over;
    bool has_failed;
    Error failure;

    void *handle;
    void *headers;
} Exchange;

/* NULL, with the package to install, in a build without the library. */
Network *network_new(Error *error);
void network_free(Network *network);

/* The request must last until the exchange is stopped. A failure shows in the exchange. */
void network_start(Network *network, const Request *request, Exchange *exchange);

/* Closes the connection if it is still in use. What has come stays. */
void network_stop(Network *network, Exchange *exchange);

void network_add_descriptors(Network *network, fd_set *to_read, fd_set *to_write);
Milliseconds network_deadline(Network *network);
void network_poll(Network *network);

#endif
