/* Errors are values: a function that can fail returns false and says why in an Error. */
#ifndef TABIYA_BASE_ERROR_H
#define TABIYA_BASE_ERROR_H

#include <stdbool.h>

#include "base/compiler.h"

enum { ERROR_SIZE = 640 };

/* The message starts in lower case and has no full stop, so that callers can build on it. */
typedef struct {
    char message[ERROR_SIZE];
} Error;

/* Formats the message. The arguments may include the current one. */
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return FAIL(error, ...)`. A macro, so that analysers see the `false`. */
#define FAIL(...) (error_set(__VA_ARGS__), false)

#endif
