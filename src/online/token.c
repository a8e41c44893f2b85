/* Finding the token. */
#include "online/token.h"

#include <stdlib.h>

#include "base/file.h"
#include "io/path.h"

enum { LONGEST_TOKEN = 4096 };

bool token_is_well_formed(Slice token)
{
    for (size_t i = 0; i < token.length; i++) {
        if (!ascii_is_alnum(token.data[i]) && token.data[i] != '_') {
            return false;
        }
    }
    return token.length > 0 && token.length <= LONGEST_TOKEN;
}

char *token_path(void)
{
    return path_in_data("lichess-token");
}

static bool take_token(Slice text, const char *source, Buffer *token, Error *error)
{
    slice_take_prefix(&text, "\uFEFF");
    text = slice_trim(text);
    if (!token_is_well_formed(text)) {
        return FAIL(error, "%s holds no token: one has only letters, digits and _", source);
    }
    buffer_add_slice(token, text);
    return true;
}

bool token_find(Buffer *token, Error *error)
{
    const char *variable = getenv("LICHESS_TOKEN");
    if (variable != NULL && variable[0] != '\0') {
        return take_token(slice_of(variable), "LICHESS_TOKEN", token, error);
    }
    char *path = token_path();
    Buffer text = {0};
    bool is_well =
        path == NULL || !file_stamp(path).exists ||
        (file_read_all(path, &text, error) && take_token(buffer_slice(&text), path, token, error));
    buffer_free(&text);
    free(path);
    return is_well;
}
