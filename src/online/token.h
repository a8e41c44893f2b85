/* The user's token for Lichess. */
#ifndef TABIYA_ONLINE_TOKEN_H
#define TABIYA_ONLINE_TOKEN_H

#include "base/buffer.h"
#include "base/error.h"

/* Appends the text, trimmed, if it is a token. The error names the source, and never the text. */
bool token_parse(Slice text, const char *source, Buffer *token, Error *error);

/* Whether a line that was typed seems to hold a token, and so must be neither kept nor shown. */
bool token_seems_in(Slice line);
bool token_check_absent(Slice line, Error *error);

/* Call at the start. Takes $LICHESS_TOKEN out of the environment, so that no engine, editor or
 * browser inherits it. */
void token_hide_variable(void);

/* $LICHESS_TOKEN, or NULL if that is unset or empty. */
const char *token_variable(void);

/* Appends $LICHESS_TOKEN, or else the token that was stored, or nothing. Fails if what is there is
 * no token. */
bool token_find(Buffer *token, Error *error);

/* The same, whatever the variable says. */
bool token_read_stored(Buffer *token, Error *error);

/* Replaces the stored token, in a file that only the user can read. */
bool token_store(const char *token, Error *error);
bool token_remove(Error *error);

#endif
