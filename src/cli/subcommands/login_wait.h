/* Waiting for the user to log in: in a browser, or by giving a token on standard input. */
#ifndef TABIYA_CLI_SUBCOMMANDS_LOGIN_WAIT_H
#define TABIYA_CLI_SUBCOMMANDS_LOGIN_WAIT_H

#include "base/monotonic.h"
#include "online/redirect.h"

/* At most one of these is filled. */
typedef struct {
    Buffer token; /* well formed */
    Buffer code;  /* from the browser */
} LoginAnswer;

/* Both need signals_watch(), and fail at the deadline or on a signal that ends a program. */

/* For input that is no terminal. If it is empty, so is the answer. */
bool login_read_piped(Milliseconds deadline, LoginAnswer *answer, Error *error);

/* Shows the prompt, and waits for the listener, which may be NULL, or for a token that is pasted at
 * a terminal. */
bool login_wait(const char *prompt, RedirectListener *listener, Milliseconds deadline,
                LoginAnswer *answer, Error *error);

#endif
