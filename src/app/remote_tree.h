/* The opening tree of one position after another, from Lichess's explorer. It has one request at a
 * time, and does not repeat one that failed until it has been stopped or turned elsewhere. */
#ifndef TABIYA_APP_REMOTE_TREE_H
#define TABIYA_APP_REMOTE_TREE_H

#include "document/explorer.h"
#include "online/explorer_cache.h"
#include "online/http.h"

typedef enum { REMOTE_STOPPED, REMOTE_PENDING, REMOTE_READY, REMOTE_FAILED } RemoteState;

/* A zeroed RemoteTree is stopped. */
typedef struct {
    ExplorerQuery query;
    RemoteState state;
    Milliseconds due_at; /* nothing is sent before then */
    Explorer shown;      /* only its tree, empty until it is ready, and its pick are used */
    Error failure;

    Transfer *transfer; /* or NULL */
    ExplorerQuery sent; /* perhaps an earlier query */
    ExplorerCache cache;
} RemoteTree;

void remote_tree_free(RemoteTree *remote);

/* Turns to that query, unless it is there already. This sends nothing. */
void remote_tree_follow(RemoteTree *remote, const ExplorerQuery *query, Milliseconds due_at);

/* Drops any request, and forgets a failure. */
void remote_tree_stop(RemoteTree *remote);

/* Call after each http_poll(). Takes a reply, and starts a request that is due. */
void remote_tree_poll(RemoteTree *remote, Http *http);
Milliseconds remote_tree_deadline(const RemoteTree *remote);

void remote_tree_fail(RemoteTree *remote, const Error *cause);

#endif
