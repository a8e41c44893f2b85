/* The user's token for Lichess. */
#ifndef TABIYA_ONLINE_TOKEN_H
#define TABIYA_ONLINE_TOKEN_H

#include "base/buffer.h"
#include "base/error.h"

/* Whether it has only the characters of a token, so that it can be sent as one. */
bool token_is_well_formed(Slice token);

/* Appends $LICHESS_TOKEN, or else the token that was stored, or nothing. Fails if what is there is
 * no token. */
bool token_find(Buffer *token, Error *error);

/* The file that holds it, or NULL without a home folder. The caller frees it. */
char *token_path(void);

#endif
