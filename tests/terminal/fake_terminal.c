/* fake_terminal KIND [KEYS TEXT]... -- COMMAND...
 *
 * Runs the command on a pseudo-terminal of 80 by 24 cells, each 10 by 20 pixels, and answers its
 * questions as a terminal of that kind does. A step types KEYS and reads until TEXT has come; an
 * empty TEXT waits for the program to end. What step N read goes into the file "step-N", and a
 * line with its bytes and milliseconds to standard output. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/monotonic.h"
#include "io/safe_file.h"

enum { READ_SIZE = 65536, LONGEST_RUN_SECONDS = 60 };

#define LAST_QUESTION "\033[c"
#define KITTY_ANSWERS "\033_Gi=31;OK\033\\\033P>|kitty(0.26.5)\033\\\033[6;20;10t"

typedef struct {
    const char *name;
    const char *first_answers;
    const char *features;
    bool stalls; /* it answers once, as if its line were then choked */
} Kind;

static const Kind KINDS[] = {
    {"silent", "", "", false},
    {"text", "\033P>|XTerm(379)\033\\", "\033[?64;1;2;6;22c", false},
    {"sixel", "\033P>|XTerm(379)\033\\\033[?1;0;256S", "\033[?63;1;2;4;6c", false},
    {"tmux", "\033P>|tmux 3.4\033\\", "\033[?1;2;4c", false},
    {"iterm", "\033P>|iTerm2 3.5.0\033\\", "\033[?62;4c", false},
    {"kitty", KITTY_ANSWERS, "\033[?62;c", false},
    {"slow-kitty", KITTY_ANSWERS, "\033[?62;c", true},
};

typedef struct {
    const Kind *kind;
    int descriptor;
    bool has_answered;
    size_t matched; /* of LAST_QUESTION */
} Terminal;

static void type(const Terminal *terminal, const char *keys)
{
    file_write_all(terminal->descriptor, slice_of(keys));
}

static void answer(Terminal *terminal, char byte)
{
    terminal->matched =
        byte == LAST_QUESTION[terminal->matched] ? terminal->matched + 1 : byte == '\033';
    if (terminal->matched < strlen(LAST_QUESTION)) {
        return;
    }
    type(terminal, terminal->has_answered ? "" : terminal->kind->first_answers);
    type(terminal,
         terminal->has_answered && terminal->kind->stalls ? "" : terminal->kind->features);
    terminal->has_answered = true;
    terminal->matched = 0;
}

/* A step ends straight after its text, so what has been read beyond that waits in `unread`. */
static bool read_until(Terminal *terminal, const char *text, Buffer *unread, size_t *length)
{
    const char *found = NULL;
    while (text[0] == '\0' || (found = strstr(buffer_text(unread), text)) == NULL) {
        char *bytes = buffer_reserve(unread, READ_SIZE);
        ssize_t count = read(terminal->descriptor, bytes, READ_SIZE);
        buffer_commit(unread, count > 0 ? (size_t)count : 0);
        *length = unread->length;
        if (count <= 0) {
            return text[0] == '\0';
        }
        for (ssize_t i = 0; i < count; i++) {
            answer(terminal, bytes[i]);
        }
    }
    *length = (size_t)(found - buffer_text(unread)) + strlen(text);
    return true;
}

static bool run_step(Terminal *terminal, char **step, int number, Buffer *unread)
{
    Milliseconds start = monotonic_now();
    size_t length = 0;
    type(terminal, step[0]);
    bool has_come = read_until(terminal, step[1], unread, &length);
    printf("%zu %lld\n", length, (long long)(monotonic_now() - start));

    Buffer name = {0};
    Buffer rest = {0};
    Error error;
    buffer_printf(&name, "step-%d", number);
    bool is_written = safe_file_replace(buffer_text(&name), (Slice){buffer_text(unread), length},
                                        ACCESS_AS_USUAL, &error);
    buffer_add_slice(&rest, slice_drop(buffer_slice(unread), length));
    buffer_free(unread);
    *unread = rest;
    buffer_free(&name);
    return has_come && is_written;
}

static _Noreturn void become(int master, int slave, char **command)
{
    close(master);
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){24, 80, 800, 480});
    dup2(slave, STDIN_FILENO);
    dup2(slave, STDOUT_FILENO);
    alarm(LONGEST_RUN_SECONDS);
    execvp(command[0], command);
    _exit(EXIT_FAILURE);
}

static pid_t start(Terminal *terminal, char **command)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    bool is_open = master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0;
    const char *name = is_open ? ptsname(master) : NULL;
    int slave = name != NULL ? open(name, O_RDWR | O_NOCTTY) : -1;
    if (slave < 0) {
        return -1;
    }
    pid_t child = fork();
    if (child == 0) {
        become(master, slave, command);
    }
    close(slave);
    terminal->descriptor = master;
    return child;
}

int main(int argc, char **argv)
{
    Terminal terminal = {0};
    for (size_t i = 0; i < COUNT_OF(KINDS) && argc > 1; i++) {
        terminal.kind = strcmp(KINDS[i].name, argv[1]) == 0 ? &KINDS[i] : terminal.kind;
    }
    int end = 2;
    while (end < argc && strcmp(argv[end], "--") != 0) {
        end += 2;
    }
    pid_t child = terminal.kind != NULL && end + 1 < argc ? start(&terminal, argv + end + 1) : -1;
    if (child < 0) {
        fputs("Usage: fake_terminal KIND [KEYS TEXT]... -- COMMAND...\n", stderr);
        return EXIT_FAILURE;
    }

    Buffer unread = {0};
    bool went_well = true;
    for (int i = 2; i < end && went_well; i += 2) {
        went_well = run_step(&terminal, argv + i, i / 2, &unread);
    }
    buffer_free(&unread);
    if (argv[end - 1][0] != '\0') {
        kill(child, SIGKILL);
    }
    waitpid(child, NULL, 0);
    return went_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
