/* A web server on the loopback address, which waits for a browser to bring the answer to a login.
 * It never blocks. Any other request is turned away, and the wait goes on. */
#ifndef TABIYA_ONLINE_REDIRECT_H
#define TABIYA_ONLINE_REDIRECT_H

#include <sys/select.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct RedirectListener RedirectListener;

typedef enum {
    REDIRECT_NONE,
    REDIRECT_FOREIGN, /* an answer, but with the state of another login */
    REDIRECT_GRANTED,
    REDIRECT_DENIED,
} RedirectKind;

/* On any free port. NULL on failure. Closing takes NULL too. */
RedirectListener *redirect_listen(Slice state, Error *error);
void redirect_close(RedirectListener *listener);

const char *redirect_address(const RedirectListener *listener);
void redirect_add_descriptors(const RedirectListener *listener, fd_set *to_read);

/* Call after each wait. Appends the code of an answer that grants, or the `error` of one that
 * denies. */
RedirectKind redirect_poll(RedirectListener *listener, Buffer *value);

#endif
