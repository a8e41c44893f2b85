/* Reading and writing the commands that start engines. */
#include "uci/invocation.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/words.h"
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
        is_split = word_take(&rest, QUOTING_SHELL, &word) || FAIL(error, "a quote is never closed");
        words[count++] = path_expand_home(buffer_slice(&word));
        buffer_free(&word);
    }
    return is_split && (count > 0 || FAIL(error, "the command is empty"));
}
