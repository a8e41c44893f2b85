/* What is asked of a server. */
#ifndef TABIYA_ONLINE_REQUEST_H
#define TABIYA_ONLINE_REQUEST_H

#include "base/buffer.h"

typedef enum { METHOD_GET, METHOD_POST, METHOD_DELETE } HttpMethod;

typedef enum {
    REPLY_SHORT,        /* it is wanted whole, and the host gets no other such request meanwhile */
    REPLY_STREAM,       /* it is read as it comes, for as long as something comes */
    REPLY_SLOW_STREAM,  /* the same, but it has no empty lines to keep it alive, and gets more time
                         */
    REPLY_QUIET_STREAM, /* the same, but once it has begun it may be silent for any time */
} ReplyKind;

/* A zeroed Request is a GET with a short reply. */
typedef struct {
    HttpMethod method;
    ReplyKind reply;
    Buffer url;
    Buffer form;              /* the body of a POST */
    Buffer token;             /* for the host of `url`, and for no other that it redirects to */
    bool takes_token;         /* and would have one, after a login */
    bool is_urgent;           /* it waits only a moment for one that is slow to be answered */
    const char *subject;      /* such as "player", for what a 404 did not find; or NULL */
    Buffer about;             /* a few words for the User-Agent, where a site wants to know more */
    const char *accept;       /* a media type that is not freed, or NULL */
    const char *content_type; /* the same, for a body that is no form */
} Request;

Request request_clone(const Request *request);
void request_free(Request *request);

/* Adds NAME=VALUE to the form of a POST, or else to the address. */
void request_add(Request *request, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);

/* Such as "lichess.org", with any port. */
Slice url_host(const char *url);

#endif
