/* Where Lichess is. These are the only requests that carry the user's token. */
#ifndef TABIYA_ONLINE_LICHESS_H
#define TABIYA_ONLINE_LICHESS_H

#include "base/error.h"
#include "online/request.h"

typedef enum { LICHESS_SITE, LICHESS_EXPLORER } LichessHost;

/* Its address, with no slash at the end; or $TABIYA_LICHESS_URL. */
Slice lichess_address(LichessHost host);

/* `format` makes the path, with the slash in front. It has the token, if there is a good one. */
Request lichess_request(LichessHost host, HttpMethod method, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Fails, and says how to log in, unless there is a token. */
bool lichess_check_token(Error *error);

/* Whether it can be an id or a user's name, and so stand in a path as it is. */
bool lichess_is_name(Slice text);

/* If `text` is an address on lichess.org, or on its stand-in, gives the path after the first slash,
 * without any query or fragment. */
bool lichess_path_of(Slice text, Slice *path);

#endif
