/* Random bytes from the system, and SHA-256 from Nettle. */
#include "online/pkce.h"

#include "config.h"

void pkce_free(Pkce *pkce)
{
    buffer_free(&pkce->verifier);
    buffer_free(&pkce->challenge);
    buffer_free(&pkce->state);
}

#ifdef HAVE_NETTLE

#include <errno.h>
#include <nettle/sha2.h>
#include <nettle/version.h>
#include <stdio.h>

#include "base/base64.h"

enum { SECRET_BYTES = 32 };

static void add_base64url(Buffer *out, Slice bytes)
{
    Buffer usual = {0};
    base64_add(&usual, bytes);
    for (const char *c = buffer_text(&usual); *c != '\0' && *c != '='; c++) {
        if (*c == '+') {
            buffer_add_char(out, '-');
        } else if (*c == '/') {
            buffer_add_char(out, '_');
        } else {
            buffer_add_char(out, *c);
        }
    }
    buffer_free(&usual);
}

static bool add_secret(Buffer *out, Error *error)
{
    FILE *source = fopen("/dev/urandom", "rb");
    if (source == NULL) {
        return FAIL(error, "cannot read /dev/urandom: %s", strerror(errno));
    }
    char bytes[SECRET_BYTES];
    size_t count = fread(bytes, 1, sizeof bytes, source);
    fclose(source);
    add_base64url(out, (Slice){bytes, count});
    return count == sizeof bytes || FAIL(error, "/dev/urandom gives too few bytes");
}

static void add_digest(Buffer *out, Slice text)
{
    struct sha256_ctx context;
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_init(&context);
    sha256_update(&context, text.length, (const uint8_t *)text.data);
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&context, digest);
#else
    sha256_digest(&context, sizeof digest, digest);
#endif
    add_base64url(out, (Slice){(const char *)digest, sizeof digest});
}

bool pkce_make(Pkce *pkce, Error *error)
{
    *pkce = (Pkce){0};
    if (!add_secret(&pkce->verifier, error) || !add_secret(&pkce->state, error)) {
        return false;
    }
    add_digest(&pkce->challenge, buffer_slice(&pkce->verifier));
    return true;
}

#else

bool pkce_make(Pkce *pkce, Error *error)
{
    *pkce = (Pkce){0};
    return FAIL(error, "this build cannot log in through a browser: it needs Nettle (nettle-dev)");
}

#endif
