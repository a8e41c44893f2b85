/* A queue of lines without repeats. */
#include "tablebase/warnings.h"

#include "base/utf8.h"

enum { MOST_BYTES = 64 * 1024 }; /* an engine could send any number */

void warnings_add(Warnings *warnings, Slice text)
{
    Buffer line = {0};
    utf8_add_printable(&line, text);
    buffer_add_char(&line, '\n');
    if (warnings->lines.length < MOST_BYTES &&
        strstr(buffer_text(&warnings->lines), buffer_text(&line)) == NULL) {
        buffer_add_slice(&warnings->lines, buffer_slice(&line));
    }
    buffer_free(&line);
}

bool warnings_take(Warnings *warnings, Error *warning)
{
    Slice rest = slice_drop(buffer_slice(&warnings->lines), warnings->told);
    if (rest.length == 0) {
        return false;
    }
    Slice line = slice_take_until(&rest, '\n');
    error_set(warning, "%.*s", SLICE_ARGS(line));
    warnings->told = warnings->lines.length - rest.length;
    return true;
}

void warnings_free(Warnings *warnings)
{
    buffer_free(&warnings->lines);
    *warnings = (Warnings){0};
}
