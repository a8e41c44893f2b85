/* Queueing requests, and judging their replies. */
#include "online/http.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "online/network.h"

enum {
    USUAL_PATIENCE_SECONDS = 20, /* Lichess sends an empty line every 7 */
    PATIENCES_FOR_A_SHORT_REPLY = 3,
    PATIENCES_FOR_A_SLOW_STREAM = 4,
    USUAL_WAIT_MS = MINUTE, /* after a 429 that names none; it doubles each time */
    LONGEST_WAIT_MS = 10 * MINUTE,
    MOST_RETRIES = 3,
    URGENT_WAIT_MS = SECOND,
    LONGEST_REFUSAL = 4096,
    LONGEST_REASON = 200,
};

struct Transfer {
    Http *http;
    Transfer *next;
    Request request;
    Exchange exchange;
    size_t taken; /* of the exchange's body */
    TransferState state;
    bool is_sent;
    Milliseconds sent_at;
    int retries;
};

struct Http {
    Network *network;
    Transfer *first;
    Milliseconds patience; /* with silence */
    Buffer held_host;
    Milliseconds held_until;
};

Http *http_new(Error *error)
{
    Network *network = network_new(error);
    if (network == NULL) {
        return NULL;
    }
    if (!json_check(error)) {
        network_free(network);
        return NULL;
    }
    const char *setting = getenv("TABIYA_TIMEOUT");
    int seconds = 0;
    if (setting == NULL || !slice_to_int(slice_of(setting), 1, HOUR / SECOND, &seconds)) {
        seconds = USUAL_PATIENCE_SECONDS;
    }
    Http http = {network, .patience = (Milliseconds)seconds * SECOND};
    return memory_clone(&http, sizeof http);
}

void http_free(Http *http)
{
    if (http == NULL) {
        return;
    }
    for (Transfer *transfer = http->first; transfer != NULL;) {
        Transfer *next = transfer->next;
        transfer_close(transfer);
        transfer = next;
    }
    network_free(http->network);
    buffer_free(&http->held_host);
    free(http);
}

static Slice host_of(const Transfer *transfer)
{
    return url_host(buffer_text(&transfer->request.url));
}

/* The cause may be the exchange's own failure. */
PRINTF_LIKE(2, 3) static void fail(Transfer *transfer, const char *format, ...)
{
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);

    Slice host = host_of(transfer);
    error_set(&transfer->exchange.failure, "%.*s: %s", SLICE_ARGS(host), buffer_text(&cause));
    buffer_free(&cause);
    transfer->state = TRANSFER_FAILED;
    network_stop(transfer->http->network, &transfer->exchange);
}

static const char *meaning_of(const Transfer *transfer)
{
    bool has_token = transfer->request.token.length > 0;
    switch (transfer->exchange.status) {
    case HTTP_UNAUTHORIZED:
        if (!has_token && transfer->request.takes_token) {
            return "it needs a login: run `tabiya login`";
        }
        return has_token ? "the token is not accepted; `tabiya login` gets another"
                         : "it needs a login";
    case HTTP_FORBIDDEN:
        return has_token ? "your token does not allow that; `tabiya login` gets another"
                         : "access is denied";
    case HTTP_NOT_FOUND:
        return "that was not found";
    case HTTP_TOO_MANY_REQUESTS:
        return "there were too many requests; try again later";
    default:
        return transfer->exchange.status >= 500 ? "the server is in trouble" : "it refuses";
    }
}

/* The server's own words are kept, unless they would give the token away. */
static void fail_by_status(Transfer *transfer)
{
    Exchange *exchange = &transfer->exchange;
    const Buffer *token = &transfer->request.token;
    if (exchange->status == HTTP_NOT_FOUND && transfer->request.subject != NULL) {
        fail(transfer, "that %s was not found (404)", transfer->request.subject);
        return;
    }
    Error ignored;
    Json *json = json_read(buffer_slice(&exchange->body), &ignored);
    const char *words = json_first_text(json_find(json, "error"));
    bool is_safe = token->length == 0 || strstr(words, buffer_text(token)) == NULL;
    Buffer reason = {0};
    utf8_add_printable(&reason, utf8_prefix(slice_of(is_safe ? words : ""), LONGEST_REASON));
    fail(transfer, "%s (%d%s%s)", meaning_of(transfer), exchange->status,
         reason.length > 0 ? ", " : "", buffer_text(&reason));
    buffer_free(&reason);
    buffer_clear(&exchange->body);
    json_free(json);
}

static void hold_and_retry(Transfer *transfer, Milliseconds now)
{
    Http *http = transfer->http;
    Exchange *exchange = &transfer->exchange;
    Milliseconds usual = (Milliseconds)USUAL_WAIT_MS << transfer->retries;
    Milliseconds wait = exchange->retry_after > 0 ? exchange->retry_after : usual;
    buffer_clear(&http->held_host);
    buffer_add_slice(&http->held_host, host_of(transfer));
    http->held_until = now + earlier_of(wait, LONGEST_WAIT_MS);
    if (transfer->retries == MOST_RETRIES || wait > LONGEST_WAIT_MS) {
        fail_by_status(transfer);
        return;
    }
    network_stop(http->network, exchange);
    buffer_free(&exchange->body);
    *exchange = (Exchange){0};
    transfer->is_sent = false;
    transfer->retries++;
}

/* When a transfer that has been sent counts as stalled. */
static Milliseconds deadline_of(const Transfer *transfer)
{
    Milliseconds patience = transfer->http->patience;
    Milliseconds silent_at = transfer->exchange.heard_at + patience;
    if (transfer->request.reply == REPLY_SHORT) {
        return earlier_of(silent_at, transfer->sent_at + PATIENCES_FOR_A_SHORT_REPLY * patience);
    }
    if (transfer->request.reply == REPLY_STREAM || transfer->state != TRANSFER_RECEIVING) {
        return silent_at;
    }
    return transfer->request.reply == REPLY_SLOW_STREAM
               ? transfer->exchange.heard_at + PATIENCES_FOR_A_SLOW_STREAM * patience
               : NEVER;
}

static void judge(Transfer *transfer, Milliseconds now)
{
    Exchange *exchange = &transfer->exchange;
    bool is_good = exchange->status / 100 == 2;
    bool is_late = now >= deadline_of(transfer);
    bool is_refused = exchange->status != 0 && !is_good &&
                      (exchange->is_over || is_late || exchange->body.length > LONGEST_REFUSAL);
    if (is_refused && exchange->status == HTTP_TOO_MANY_REQUESTS) {
        hold_and_retry(transfer, now);
    } else if (exchange->has_failed && (!is_refused || exchange->status / 100 == 3)) {
        fail(transfer, "%s", exchange->failure.message);
    } else if (is_refused) {
        fail_by_status(transfer);
    } else if (exchange->body.length > HTTP_MOST_UNREAD_BYTES) {
        fail(transfer, "the reply is over the limit of %d MiB", HTTP_MOST_UNREAD_BYTES >> 20);
    } else if (exchange->is_over) {
        transfer->state = TRANSFER_DONE;
        network_stop(transfer->http->network, exchange);
    } else if (is_late) {
        bool is_silent = now - exchange->heard_at >= transfer->http->patience;
        Milliseconds since = is_silent ? exchange->heard_at : transfer->sent_at;
        fail(transfer, "no answer has come for %d s", (int)((now - since) / SECOND));
    } else if (is_good) {
        transfer->state = TRANSFER_RECEIVING;
    }
}

static bool is_under_way(const Transfer *transfer)
{
    return transfer->is_sent && !transfer_is_over(transfer);
}

static bool is_held(const Transfer *transfer)
{
    const Http *http = transfer->http;
    return !transfer->is_sent && monotonic_now() < http->held_until &&
           slice_same(host_of(transfer), buffer_slice(&http->held_host));
}

/* A stream stands beside other requests once its reply has begun. */
static bool may_send(const Transfer *transfer)
{
    for (const Transfer *other = transfer->http->first; other != NULL; other = other->next) {
        bool is_open_stream =
            other->request.reply != REPLY_SHORT && other->state == TRANSFER_RECEIVING;
        bool is_overtaken =
            transfer->request.is_urgent && monotonic_now() - other->sent_at >= URGENT_WAIT_MS;
        if (is_under_way(other) && !is_open_stream && !is_overtaken &&
            slice_same(host_of(other), host_of(transfer))) {
            return false;
        }
    }
    return !transfer->is_sent && !transfer_is_over(transfer) && !is_held(transfer);
}

static void drop_taken(Transfer *transfer)
{
    Buffer *body = &transfer->exchange.body;
    if (transfer->taken > 0) {
        memmove(body->data, body->data + transfer->taken, body->length - transfer->taken);
        buffer_truncate(body, body->length - transfer->taken);
        transfer->taken = 0;
    }
}

void http_poll(Http *http)
{
    for (Transfer *transfer = http->first; transfer != NULL; transfer = transfer->next) {
        drop_taken(transfer);
        if (may_send(transfer)) {
            transfer->is_sent = true;
            transfer->sent_at = monotonic_now();
            network_start(http->network, &transfer->request, &transfer->exchange);
        }
    }
    network_poll(http->network);
    for (Transfer *transfer = http->first; transfer != NULL; transfer = transfer->next) {
        if (is_under_way(transfer)) {
            judge(transfer, monotonic_now());
        }
    }
}

void http_add_descriptors(const Http *http, fd_set *to_read, fd_set *to_write)
{
    network_add_descriptors(http->network, to_read, to_write);
}

/* A held request counts down, so it is due each second. */
Milliseconds http_deadline(const Http *http)
{
    Milliseconds deadline = network_deadline(http->network);
    for (const Transfer *transfer = http->first; transfer != NULL; transfer = transfer->next) {
        if (is_under_way(transfer)) {
            deadline = earlier_of(deadline, deadline_of(transfer));
        } else if (is_held(transfer)) {
            deadline = earlier_of(deadline, earlier_of(http->held_until, monotonic_now() + SECOND));
        } else if (may_send(transfer)) {
            deadline = 0;
        } else if (transfer->request.is_urgent && !transfer->is_sent) {
            deadline = earlier_of(deadline, monotonic_now() + URGENT_WAIT_MS / 10);
        }
    }
    return deadline;
}

void http_wait(Http *http)
{
    fd_set to_read;
    fd_set to_write;
    FD_ZERO(&to_read);
    FD_ZERO(&to_write);
    http_add_descriptors(http, &to_read, &to_write);
    Milliseconds wait = earlier_of(http_deadline(http) - monotonic_now(), SECOND - 1);
    struct timeval timeout = {0, (suseconds_t)(wait > 0 ? wait * 1000 : 0)};
    select(FD_SETSIZE, &to_read, &to_write, NULL, &timeout);
    http_poll(http);
}

void http_describe_wait(const Http *http, Buffer *out)
{
    for (const Transfer *transfer = http->first; transfer != NULL; transfer = transfer->next) {
        if (is_held(transfer)) {
            buffer_printf(out, "%s asks for a pause of %d s.", buffer_text(&http->held_host),
                          (int)((http->held_until - monotonic_now() + SECOND - 1) / SECOND));
            return;
        }
    }
}

Transfer *http_start(Http *http, Request request)
{
    Transfer **end = &http->first;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = memory_new(1, sizeof(Transfer));
    **end = (Transfer){.http = http, .request = request};
    return *end;
}

void transfer_close(Transfer *transfer)
{
    if (transfer == NULL) {
        return;
    }
    Transfer **link = &transfer->http->first;
    while (*link != transfer) {
        link = &(*link)->next;
    }
    *link = transfer->next;
    network_stop(transfer->http->network, &transfer->exchange);
    buffer_free(&transfer->exchange.body);
    request_free(&transfer->request);
    free(transfer);
}

TransferState transfer_state(const Transfer *transfer)
{
    return transfer->state;
}

bool transfer_is_sent(const Transfer *transfer)
{
    return transfer->is_sent;
}

int transfer_status(const Transfer *transfer)
{
    return transfer->exchange.status;
}

const char *transfer_failure(const Transfer *transfer)
{
    return transfer->exchange.failure.message;
}

Slice transfer_unread(const Transfer *transfer)
{
    const Exchange *exchange = &transfer->exchange;
    return exchange->status / 100 == 2 ? slice_drop(buffer_slice(&exchange->body), transfer->taken)
                                       : slice_of("");
}

void transfer_take(Transfer *transfer, size_t length)
{
    transfer->taken += length;
}

bool transfer_take_line(Transfer *transfer, Slice *line)
{
    Slice unread = transfer_unread(transfer);
    Slice rest = slice_trim_start(unread);
    transfer_take(transfer, unread.length - rest.length);

    bool is_whole = slice_has(rest, '\n') || transfer->state == TRANSFER_DONE;
    size_t available = rest.length;
    *line = slice_take_until(&rest, '\n');
    if (line->length > HTTP_LONGEST_LINE) {
        transfer_take(transfer, available);
        fail(transfer, "a line is over the limit of %d MiB", HTTP_LONGEST_LINE >> 20);
        return false;
    }
    transfer_take(transfer, is_whole ? available - rest.length : 0);
    return is_whole && line->length > 0;
}

Json *transfer_json(const Transfer *transfer, Error *error)
{
    if (transfer->state == TRANSFER_FAILED) {
        error_set(error, "%s", transfer_failure(transfer));
        return NULL;
    }
    Json *json = json_read(transfer_unread(transfer), error);
    if (json == NULL) {
        Slice host = host_of(transfer);
        error_set(error, "%.*s: %s", SLICE_ARGS(host), error->message);
    }
    return json;
}

int transfer_percent(const Transfer *transfer)
{
    const Exchange *exchange = &transfer->exchange;
    return exchange->announced_bytes > 0
               ? (int)(100 * (double)exchange->body_bytes / (double)exchange->announced_bytes)
               : -1;
}
