/* Base64, as RFC 4648 defines it. */
#ifndef TABIYA_BASE_BASE64_H
#define TABIYA_BASE_BASE64_H

#include "base/buffer.h"

/* Appends the bytes encoded, with padding and without line breaks. */
void base64_add(Buffer *out, Slice bytes);

#endif
