/* Reading and writing the commands that start engines. */
#include "uci/invocation.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/ascii.h"
#include "io/path.h"

static const char *own_program = "tabiya";

void invocation_set_own_program(const char *name)
{
    own_program = name;
}

void invocation_of_built_in(Buffer *command)
{
    /* Linux's link works even when the program has been replaced, but its target reads better in a
     * list of processes. */
    const char *link = "/proc/self/exe";
    char *target = path_follow_links(link);
    const char *program = access(target, X_OK) == 0 ? target : link;
    if (access(program, X_OK) != 0) {
        program = own_program;
    }
    for (; *program != '\0'; program++) {
        buffer_printf(command, "\\%c", *program); /* so that no space or quote splits it */
    }
    buffer_add(command, " uci");
    free(target);
}

static bool take_word(Slice *rest, Buffer *word, Error *error)
{
    char quote = '\0';
    for (; rest->length > 0 && (quote != '\0' || !ascii_is_space(rest->data[0]));
         *rest = slice_drop(*rest, 1)) {
        char c = rest->data[0];
        if (c == '\\' && quote != '\'' && rest->length > 1) {
            *rest = slice_drop(*rest, 1);
            buffer_add_char(word, rest->data[0]);
        } else if (c == quote) {
            quote = '\0';
        } else if (quote == '\0' && (c == '\'' || c == '"')) {
            quote = c;
        } else {
            buffer_add_char(word, c);
        }
    }
    return quote == '\0' || FAIL(error, "a quote is never closed");
}

bool invocation_split(const char *command, char *words[MOST_WORDS + 1], Error *error)
{
    size_t count = 0;
    bool is_split = true;
    for (Slice rest = slice_trim(slice_of(command)); rest.length > 0 && is_split;
         rest = slice_trim(rest)) {
        if (count == MOST_WORDS) {
            return FAIL(error, "it has more than %d words", MOST_WORDS);
        }
        Buffer word = {0};
        is_split = take_word(&rest, &word, error);
        words[count++] = path_expand_home(buffer_slice(&word));
        buffer_free(&word);
    }
    return is_split && (count > 0 || FAIL(error, "the command is empty"));
}
