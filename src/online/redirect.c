/* Just enough of HTTP to take one redirect. */
#include "online/redirect.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    MOST_VISITORS = 8, /* a browser opens spare connections, and leaves them silent */
    LONGEST_HEAD = 64 * 1024,
    READ_SIZE = 4096,
    NO_SOCKET = -1,
};

typedef struct {
    int socket;
    Buffer head;
} Visitor;

struct RedirectListener {
    int socket;
    Buffer address;
    Buffer state;
    Visitor visitors[MOST_VISITORS];
    size_t arrivals;
};

static void set_flags(int socket)
{
    fcntl(socket, F_SETFL, O_NONBLOCK);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
}

static bool bind_to_free_port(int socket, in_port_t *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    bool is_bound = bind(socket, (struct sockaddr *)&address, size) == 0 &&
                    getsockname(socket, (struct sockaddr *)&address, &size) == 0;
    *port = ntohs(address.sin_port);
    return is_bound;
}

RedirectListener *redirect_listen(Slice state, Error *error)
{
    in_port_t port = 0;
    RedirectListener listener = {.socket = socket(AF_INET, SOCK_STREAM, 0)};
    if (listener.socket < 0 || !bind_to_free_port(listener.socket, &port) ||
        listen(listener.socket, SOMAXCONN) != 0) {
        error_set(error, "cannot listen for the browser: %s", strerror(errno));
        if (listener.socket >= 0) {
            close(listener.socket);
        }
        return NULL;
    }
    set_flags(listener.socket);
    buffer_printf(&listener.address, "http://127.0.0.1:%d/", port);
    buffer_add_slice(&listener.state, state);
    for (size_t i = 0; i < MOST_VISITORS; i++) {
        listener.visitors[i].socket = NO_SOCKET;
    }
    return memory_clone(&listener, sizeof listener);
}

static void dismiss(Visitor *visitor)
{
    if (visitor->socket != NO_SOCKET) {
        close(visitor->socket);
    }
    buffer_free(&visitor->head);
    *visitor = (Visitor){.socket = NO_SOCKET};
}

void redirect_close(RedirectListener *listener)
{
    if (listener == NULL) {
        return;
    }
    for (size_t i = 0; i < MOST_VISITORS; i++) {
        dismiss(&listener->visitors[i]);
    }
    close(listener->socket);
    buffer_free(&listener->address);
    buffer_free(&listener->state);
    free(listener);
}

const char *redirect_address(const RedirectListener *listener)
{
    return buffer_text(&listener->address);
}

void redirect_add_descriptors(const RedirectListener *listener, fd_set *to_read)
{
    FD_SET(listener->socket, to_read);
    for (size_t i = 0; i < MOST_VISITORS; i++) {
        if (listener->visitors[i].socket != NO_SOCKET) {
            FD_SET(listener->visitors[i].socket, to_read);
        }
    }
}

/* Still escaped, and empty if it is not there. */
static Slice parameter(Slice query, const char *name)
{
    while (query.length > 0) {
        Slice pair = slice_take_until(&query, '&');
        if (slice_is(slice_take_until(&pair, '='), name)) {
            return pair;
        }
    }
    return slice_of("");
}

static void add_unescaped(Buffer *out, Slice text)
{
    while (text.length > 0) {
        buffer_add_slice(out, slice_take_until(&text, '%'));
        if (text.length >= 2) {
            const char digits[] = {text.data[0], text.data[1], '\0'};
            buffer_add_char(out, (char)strtol(digits, NULL, 16));
            text = slice_drop(text, 2);
        }
    }
}

static RedirectKind read_request(Slice head, Slice state, Buffer *value)
{
    if (!slice_take_prefix(&head, "GET /?")) {
        return REDIRECT_NONE;
    }
    Slice query = slice_take_word(&head);
    Slice code = parameter(query, "code");
    Slice refusal = parameter(query, "error");
    if (code.length == 0 && refusal.length == 0) {
        return REDIRECT_NONE;
    }
    if (!slice_same(parameter(query, "state"), state)) {
        return REDIRECT_FOREIGN;
    }
    add_unescaped(value, refusal.length > 0 ? refusal : code);
    return refusal.length > 0 ? REDIRECT_DENIED : REDIRECT_GRANTED;
}

/* A browser that has left misses only a page, so a failure is ignored. */
static void send_page(int socket, RedirectKind kind)
{
    static const struct {
        const char *status;
        const char *text;
    } PAGES[] = {
        [REDIRECT_NONE] = {"404 Not Found", "There is nothing here."},
        [REDIRECT_FOREIGN] = {"400 Bad Request", "This is not the login that tabiya waits for."},
        [REDIRECT_GRANTED] = {"200 OK", "You can close this page, and go back to tabiya."},
        [REDIRECT_DENIED] = {"200 OK", "tabiya is not logged in. You can close this page."},
    };
    Buffer reply = {0};
    buffer_printf(&reply,
                  "HTTP/1.1 %s\r\n"
                  "Content-Type: text/plain; charset=utf-8\r\n"
                  "Content-Length: %zu\r\n"
                  "Connection: close\r\n\r\n%s",
                  PAGES[kind].status, strlen(PAGES[kind].text), PAGES[kind].text);
    send(socket, reply.data, reply.length, MSG_NOSIGNAL);
    buffer_free(&reply);
}

static RedirectKind serve(Visitor *visitor, Slice state, Buffer *value)
{
    ssize_t count = read(visitor->socket, buffer_reserve(&visitor->head, READ_SIZE), READ_SIZE);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
        return REDIRECT_NONE;
    }
    if (count <= 0 || visitor->head.length > LONGEST_HEAD) {
        dismiss(visitor);
        return REDIRECT_NONE;
    }
    buffer_commit(&visitor->head, (size_t)count);
    if (strstr(buffer_text(&visitor->head), "\r\n\r\n") == NULL) {
        return REDIRECT_NONE;
    }
    RedirectKind kind = read_request(buffer_slice(&visitor->head), state, value);
    send_page(visitor->socket, kind);
    dismiss(visitor);
    return kind;
}

/* A newcomer takes the oldest place, so that silent visitors cannot keep the answer out. */
static void admit(RedirectListener *listener)
{
    int socket = accept(listener->socket, NULL, NULL);
    if (socket >= 0) {
        Visitor *visitor = &listener->visitors[listener->arrivals++ % MOST_VISITORS];
        dismiss(visitor);
        set_flags(socket);
        visitor->socket = socket;
    }
}

RedirectKind redirect_poll(RedirectListener *listener, Buffer *value)
{
    RedirectKind kind = REDIRECT_NONE;
    admit(listener);
    for (size_t i = 0; i < MOST_VISITORS && kind == REDIRECT_NONE; i++) {
        if (listener->visitors[i].socket != NO_SOCKET) {
            kind = serve(&listener->visitors[i], buffer_slice(&listener->state), value);
        }
    }
    return kind;
}
