/* The secrets of one login by OAuth with PKCE (RFC 7636). */
#ifndef TABIYA_ONLINE_PKCE_H
#define TABIYA_ONLINE_PKCE_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    Buffer verifier;  /* proves that whoever brings the code is who asked for it */
    Buffer challenge; /* its digest, which goes through the browser */
    Buffer state;     /* comes back with the code, and tells that from a forged one */
} Pkce;

/* Fails, and names the package, in a build without Nettle. Free it either way. */
bool pkce_make(Pkce *pkce, Error *error);
void pkce_free(Pkce *pkce);

#endif
