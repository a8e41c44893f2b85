/* libcurl's multi interface. */
#include "online/network.h"

#include "config.h"

#ifdef HAVE_CURL

#include <curl/curl.h>
#include <fcntl.h>
#include <stdlib.h>

#include "base/memory.h"

enum { MOST_REDIRECTS = 5 };

struct Network {
    CURLM *multi;
};

Network *network_new(Error *error)
{
    Network network = {curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_multi_init()
                                                                         : NULL};
    if (network.multi == NULL) {
        error_set(error, "libcurl cannot start");
        return NULL;
    }
    return memory_clone(&network, sizeof network);
}

void network_free(Network *network)
{
    curl_multi_cleanup(network->multi);
    curl_global_cleanup();
    free(network);
}

static void note_head(Exchange *exchange)
{
    long status = 0;
    curl_off_t seconds = 0;
    curl_off_t length = 0;
    curl_easy_getinfo(exchange->handle, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(exchange->handle, CURLINFO_RETRY_AFTER, &seconds);
    curl_easy_getinfo(exchange->handle, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &length);
    bool is_final = exchange->is_over || (status >= 200 && status / 100 != 3);
    exchange->status = is_final ? (int)status : 0;
    exchange->retry_after = seconds > 0 && seconds < INT32_MAX ? seconds * SECOND : 0;
    exchange->announced_bytes = length > 0 ? (uint64_t)length : 0;
}

static void note_news(Exchange *exchange)
{
    exchange->heard_at = monotonic_now();
    note_head(exchange);
}

static size_t take_header(const char *line UNUSED, size_t size, size_t count, void *context)
{
    note_news(context);
    return size * count;
}

static size_t take_body(const char *bytes, size_t size, size_t count, void *context)
{
    Exchange *exchange = context;
    buffer_add_slice(&exchange->body, (Slice){bytes, size * count});
    exchange->body_bytes += size * count;
    note_news(exchange);
    return size * count;
}

/* An engine or an editor that inherited a seek's connection would keep the seek alive. */
static int keep_from_children(void *context UNUSED, curl_socket_t socket, curlsocktype use UNUSED)
{
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    return CURL_SOCKOPT_OK;
}

static void set_protocols(CURL *handle, const Request *request)
{
    bool is_secure = slice_starts_with(buffer_slice(&request->url), "https:");
#if CURL_AT_LEAST_VERSION(7, 85, 0)
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, is_secure ? "https" : "http,https");
#else
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS,
                     CURLPROTO_HTTPS | (is_secure ? 0L : CURLPROTO_HTTP));
#endif
    curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, request->method == METHOD_GET ? 1L : 0L);
    curl_easy_setopt(handle, CURLOPT_MAXREDIRS, (long)MOST_REDIRECTS);
}

static struct curl_slist *add_header(struct curl_slist *headers, const char *start,
                                     const char *value)
{
    Buffer line = {0};
    buffer_printf(&line, "%s%s", start, value);
    headers = curl_slist_append(headers, buffer_text(&line));
    buffer_free(&line);
    return headers;
}

static void set_user_agent(CURL *handle, const Request *request)
{
    Buffer agent = {0};
    buffer_printf(&agent, PACKAGE_NAME "/" PACKAGE_VERSION " (terminal chess client%s%s)",
                  request->about.length > 0 ? "; " : "", buffer_text(&request->about));
    curl_easy_setopt(handle, CURLOPT_USERAGENT, buffer_text(&agent));
    buffer_free(&agent);
}

/* libcurl drops the Authorization header at a redirect to another host. */
static void set_request(CURL *handle, const Request *request, Exchange *exchange)
{
    if (request->token.length > 0) {
        exchange->headers =
            add_header(exchange->headers, "Authorization: Bearer ", buffer_text(&request->token));
    }
    if (request->accept != NULL) {
        exchange->headers = add_header(exchange->headers, "Accept: ", request->accept);
    }
    if (request->content_type != NULL) {
        exchange->headers = add_header(exchange->headers, "Content-Type: ", request->content_type);
    }
    curl_easy_setopt(handle, CURLOPT_URL, buffer_text(&request->url));
    set_user_agent(handle, request);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, exchange->headers);
    if (request->method == METHOD_POST) {
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, buffer_text(&request->form));
    } else if (request->method == METHOD_DELETE) {
        curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, "DELETE");
    }
}

void network_start(Network *network, const Request *request, Exchange *exchange)
{
    CURL *handle = curl_easy_init();
    exchange->handle = handle;
    exchange->heard_at = monotonic_now();
    set_protocols(handle, request);
    set_request(handle, request, exchange);
    curl_easy_setopt(handle, CURLOPT_PRIVATE, exchange);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(handle, CURLOPT_SOCKOPTFUNCTION, keep_from_children);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, exchange);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, exchange);

    /* A stream that goes silent must not take a shared connection with it. */
    curl_easy_setopt(handle, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);

    CURLMcode code = curl_multi_add_handle(network->multi, handle);
    if (code != CURLM_OK) {
        exchange->is_over = exchange->has_failed = true;
        error_set(&exchange->failure, "%s", curl_multi_strerror(code));
    }
}

void network_stop(Network *network, Exchange *exchange)
{
    if (exchange->handle != NULL) {
        curl_multi_remove_handle(network->multi, exchange->handle);
        curl_easy_cleanup(exchange->handle);
    }
    curl_slist_free_all(exchange->headers);
    exchange->handle = NULL;
    exchange->headers = NULL;
}

void network_add_descriptors(Network *network, fd_set *to_read, fd_set *to_write)
{
    fd_set exceptional;
    int highest = 0;
    FD_ZERO(&exceptional);
    curl_multi_fdset(network->multi, to_read, to_write, &exceptional, &highest);
}

Milliseconds network_deadline(Network *network)
{
    long wait = -1;
    curl_multi_timeout(network->multi, &wait);
    return wait >= 0 ? monotonic_now() + wait : NEVER;
}

static const char *cause_of(CURLcode code)
{
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return "its name cannot be looked up";
    case CURLE_COULDNT_CONNECT:
        return "it cannot be reached";
    case CURLE_PEER_FAILED_VERIFICATION:
        return "its certificate cannot be verified";
    case CURLE_PARTIAL_FILE:
    case CURLE_RECV_ERROR:
    case CURLE_GOT_NOTHING:
        return "the connection was cut";
    default:
        return curl_easy_strerror(code);
    }
}

void network_poll(Network *network)
{
    int count = 0;
    curl_multi_perform(network->multi, &count);
    for (const CURLMsg *news; (news = curl_multi_info_read(network->multi, &count)) != NULL;) {
        char *owner = NULL;
        curl_easy_getinfo(news->easy_handle, CURLINFO_PRIVATE, &owner);
        Exchange *exchange = (void *)owner;
        exchange->is_over = true;
        exchange->has_failed = news->data.result != CURLE_OK;
        error_set(&exchange->failure, "%s", cause_of(news->data.result));
        note_head(exchange);
    }
}

#else

Network *network_new(Error *error)
{
    error_set(error, "this build cannot go online: it needs libcurl (libcurl4-openssl-dev)");
    return NULL;
}

void network_free(Network *network UNUSED)
{
}

void network_start(Network *network UNUSED, const Request *request UNUSED,
                   Exchange *exchange UNUSED)
{
}

void network_stop(Network *network UNUSED, Exchange *exchange UNUSED)
{
}

void network_add_descriptors(Network *network UNUSED, fd_set *to_read UNUSED,
                             fd_set *to_write UNUSED)
{
}

Milliseconds network_deadline(Network *network UNUSED)
{
    return NEVER;
}

void network_poll(Network *network UNUSED)
{
}

#endif
