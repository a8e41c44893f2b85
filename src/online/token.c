/* Finding and storing the token. */
#include "online/token.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "io/path.h"
#include "io/safe_file.h"

enum {
    LONGEST_TOKEN = 4096,
    SHORTEST_LIKELY_TOKEN = 20, /* a shorter word may well be the name of a player or a file */
};

static bool is_token_character(char c)
{
    return ascii_is_alnum(c) || c == '_';
}

/* Whether it has only the characters of a token, so that it can be sent as one. */
static bool token_is_well_formed(Slice token)
{
    for (size_t i = 0; i < token.length; i++) {
        if (!is_token_character(token.data[i])) {
            return false;
        }
    }
    return token.length > 0 && token.length <= LONGEST_TOKEN;
}

/* The file that holds it, or NULL without a home folder. The caller frees it. */
static char *token_path(void)
{
    return path_in_data("lichess-token");
}

bool token_parse(Slice text, const char *source, Buffer *token, Error *error)
{
    slice_take_prefix(&text, "\uFEFF");
    text = slice_trim(text);
    if (!token_is_well_formed(text)) {
        return FAIL(error, "%s holds no token: one has only letters, digits and _", source);
    }
    buffer_add_slice(token, text);
    return true;
}

/* How many of a token's characters the text starts with, if it has one of Lichess's prefixes. */
static size_t token_length_at(Slice text)
{
    static const char *const PREFIXES[] = {"lip_", "lio_"};
    size_t length = MATCH_ANY(text, PREFIXES);
    while (length > 0 && length < text.length && is_token_character(text.data[length])) {
        length++;
    }
    return length;
}

/* No command or move starts as a token does, so at the start the prefix is enough. */
bool token_seems_in(Slice line)
{
    line = slice_trim(line);
    for (size_t i = 0; i < line.length; i++) {
        bool starts_word = i == 0 || !is_token_character(line.data[i - 1]);
        if (starts_word && token_length_at(slice_drop(line, i)) >= SHORTEST_LIKELY_TOKEN) {
            return true;
        }
    }
    return token_length_at(line) > 0;
}

bool token_check_absent(Slice line, Error *error)
{
    return !token_seems_in(line) ||
           FAIL(error, "that looks like a Lichess token; give it to `tabiya login` in a shell");
}

static char *hidden_variable;

void token_hide_variable(void)
{
    string_replace(&hidden_variable, getenv("LICHESS_TOKEN"));
    unsetenv("LICHESS_TOKEN");
}

const char *token_variable(void)
{
    return hidden_variable != NULL && hidden_variable[0] != '\0' ? hidden_variable : NULL;
}

bool token_find(Buffer *token, Error *error)
{
    const char *variable = token_variable();
    return variable != NULL ? token_parse(slice_of(variable), "LICHESS_TOKEN", token, error)
                            : token_read_stored(token, error);
}

bool token_read_stored(Buffer *token, Error *error)
{
    char *path = token_path();
    Buffer text = {0};
    bool is_well =
        path == NULL || !file_stamp(path).exists ||
        (file_read_all(path, &text, error) && token_parse(buffer_slice(&text), path, token, error));
    buffer_free(&text);
    free(path);
    return is_well;
}

bool token_store(const char *token, Error *error)
{
    char *path = token_path();
    if (path == NULL) {
        return FAIL(error, "there is no home folder to keep the token in");
    }
    Buffer line = {0};
    buffer_printf(&line, "%s\n", token);
    path_create_folders(path);
    bool is_stored = safe_file_replace(path, buffer_slice(&line), ACCESS_OWNER_ONLY, error);
    buffer_free(&line);
    free(path);
    return is_stored;
}

bool token_remove(Error *error)
{
    char *path = token_path();
    bool is_gone = path == NULL || unlink(path) == 0 || errno == ENOENT ||
                   FAIL(error, "cannot remove %s: %s", path, strerror(errno));
    free(path);
    return is_gone;
}
