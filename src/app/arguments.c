/* Shared forms of argument. */
#include "app/arguments.h"

#include "base/utf8.h"
#include "io/path.h"

Slice argument_unquoted(Slice text)
{
    if (text.length < 2 || text.data[0] != '"' || !slice_ends_with(text, "\"")) {
        return text;
    }
    Slice inside = {text.data + 1, text.length - 2};
    return slice_has(inside, '"') ? text : inside;
}

char *argument_path(Slice text)
{
    return path_expand_home(argument_unquoted(text));
}

bool argument_check_text(Slice text, Error *error)
{
    /* A null byte would end the stored text, and is most likely UTF-16's. */
    return (utf8_is_valid(text) && !slice_has(text, '\0')) || FAIL(error, "the text is not UTF-8");
}
