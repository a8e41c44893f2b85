/* Starting a browser, with no shell. */
#include "cli/subcommands/web_browser.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/slice.h"

/* Ctrl-C must not end the browser, and it must not read a pasted token or write over the prompt. */
static void leave_terminal(void)
{
    setsid();
    int nothing = open("/dev/null", O_RDWR);
    if (nothing < 0) {
        _exit(EXIT_FAILURE);
    }
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    dup2(nothing, STDERR_FILENO);
}

/* The address takes the place of a word "%s", or else comes last. Returns only on failure. */
static void execute(Slice command, const char *address)
{
    char **words = memory_new(command.length + 2, sizeof *words);
    size_t count = 0;
    bool has_address = false;
    for (Slice word; (word = slice_take_word(&command)).length > 0;) {
        has_address |= slice_is(word, "%s");
        words[count++] = slice_clone(slice_is(word, "%s") ? slice_of(address) : word);
    }
    if (count > 0) {
        words[count] = has_address ? NULL : string_clone(address);
        execvp(words[0], words);
    }
    for (size_t i = 0; i <= count; i++) {
        free(words[i]);
    }
    free((void *)words);
}

void web_browser_open(const char *address)
{
    const char *setting = getenv("BROWSER");
    Slice commands = slice_of(setting != NULL && setting[0] != '\0' ? setting : "xdg-open:open");
    if (fork() != 0) {
        return;
    }
    leave_terminal();
    while (commands.length > 0) {
        execute(slice_take_until(&commands, ':'), address);
    }
    _exit(EXIT_FAILURE);
}
