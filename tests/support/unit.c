/* Assertions that cmocka lacks. */
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>

void unit_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "# %s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);

    _fail(file, line);
    abort(); /* not reached: cmocka jumps to the next test */
}

void unit_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        unit_fail(file, line, "\"%s\" does not contain \"%s\"", text, part);
    }
}

void unit_assert_slice_equal(Slice slice, const char *text, const char *file, int line)
{
    if (!slice_is(slice, text)) {
        unit_fail(file, line, "\"%.*s\" is not \"%s\"", SLICE_ARGS(slice), text);
    }
}
