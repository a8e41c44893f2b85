/* When to ask the explorer. */
#include "app/remote_tree.h"

#include "online/lichess.h"

static void close_transfer(RemoteTree *remote)
{
    transfer_close(remote->transfer);
    remote->transfer = NULL;
}

void remote_tree_free(RemoteTree *remote)
{
    close_transfer(remote);
    explorer_free(&remote->shown);
    explorer_cache_free(&remote->cache);
}

static void show_if_cached(RemoteTree *remote)
{
    const OpeningTree *tree = explorer_cache_find(&remote->cache, &remote->query);
    if (tree != NULL) {
        remote->shown.tree = opening_tree_clone(tree);
        remote->state = REMOTE_READY;
    }
}

void remote_tree_follow(RemoteTree *remote, const ExplorerQuery *query, Milliseconds due_at)
{
    if (remote->state != REMOTE_STOPPED && explorer_queries_equal(&remote->query, query)) {
        return;
    }
    opening_tree_free(&remote->shown.tree);
    remote->shown.picked = NO_MOVE;
    remote->query = *query;
    remote->state = REMOTE_PENDING;
    remote->due_at = due_at;
    show_if_cached(remote);
}

void remote_tree_stop(RemoteTree *remote)
{
    close_transfer(remote);
    remote->state = REMOTE_STOPPED;
}

void remote_tree_fail(RemoteTree *remote, const Error *cause)
{
    if (remote->state == REMOTE_PENDING) {
        remote->state = REMOTE_FAILED;
        remote->failure = *cause;
    }
}

static bool is_awaited(const RemoteTree *remote)
{
    return remote->state == REMOTE_PENDING && explorer_queries_equal(&remote->sent, &remote->query);
}

static void take_reply(RemoteTree *remote)
{
    Error error;
    ExplorerAnswer answer = {.query = remote->sent};
    Json *reply = transfer_json(remote->transfer, &error);
    if (reply != NULL && explorer_read_reply(reply, &answer.query.position, &answer.tree, &error)) {
        explorer_cache_add(&remote->cache, &answer);
        if (is_awaited(remote)) {
            show_if_cached(remote);
        }
    } else if (is_awaited(remote)) {
        remote_tree_fail(remote, &error);
    }
    json_free(reply);
    close_transfer(remote);
}

static void send_query(RemoteTree *remote, Http *http)
{
    Error error;
    if (!lichess_check_token(&error)) {
        remote_tree_fail(remote, &error);
        return;
    }
    remote->sent = remote->query;
    remote->transfer = http_start(http, explorer_query_request(&remote->query));
}

/* An earlier query that is on the wire is left to finish, since the server works on it anyway. */
void remote_tree_poll(RemoteTree *remote, Http *http)
{
    if (remote->transfer != NULL && transfer_is_over(remote->transfer)) {
        take_reply(remote);
    }
    if (remote->transfer != NULL && !is_awaited(remote) && !transfer_is_sent(remote->transfer)) {
        close_transfer(remote);
    }
    if (monotonic_now() >= remote_tree_deadline(remote)) {
        send_query(remote, http);
    }
}

Milliseconds remote_tree_deadline(const RemoteTree *remote)
{
    return remote->state == REMOTE_PENDING && remote->transfer == NULL ? remote->due_at : NEVER;
}
