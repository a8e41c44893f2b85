/* The addresses and requests with which Lichess gives, describes and revokes a token. */
#ifndef TABIYA_ONLINE_OAUTH_H
#define TABIYA_ONLINE_OAUTH_H

#include "online/json.h"
#include "online/pkce.h"
#include "online/request.h"

typedef struct {
    const char *name;
    const char *purpose; /* as in "tabiya cannot ..." */
} Scope;

enum { SCOPE_COUNT = 3 };
extern const Scope SCOPES[SCOPE_COUNT];

/* Pages for a browser: one that asks the user's consent, and one that makes a token to paste. The
 * caller frees them. */
char *oauth_consent_page(const Pkce *pkce, const char *redirect);
char *oauth_token_page(void);

/* Trades the code that the browser brought for an "access_token". */
Request oauth_exchange(const Pkce *pkce, const char *redirect, const char *code);

/* These carry the token given, whichever one is stored. */
Request oauth_ask_account(const char *token);
Request oauth_ask_scopes(const char *token);
Request oauth_revoke(const char *token);

/* Reads the reply to oauth_ask_scopes(). */
bool oauth_has_scope(const Json *reply, const char *token, const Scope *scope);

#endif
