/* first_frame TABIYA [FILE]: the wall time from starting the real program on a terminal until it
 * has drawn the file's first game, or the start page. The best and the median of several runs are
 * printed. With --tree after FILE it prints the seconds of one run, until the tree is complete. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/monotonic.h"

enum { RUNS = 11, READ_SIZE = 4096, LONGEST_RUN_SECONDS = 60, STILL_MS = 1000 };

static void run_on_terminal(const char *terminal, char **command)
{
    setsid();
    int descriptor = open(terminal, O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO && descriptor >= 0; standard++) {
        dup2(descriptor, standard);
    }
    setenv("TERM", "xterm-256color", 1);
    alarm(LONGEST_RUN_SECONDS);
    execv(command[0], command);
    _exit(EXIT_FAILURE);
}

/* The line of keys comes last. */
static bool wait_for_frame(int terminal)
{
    Buffer output = {0};
    ssize_t count = 1;
    while (count > 0 && strstr(buffer_text(&output), " help ") == NULL) {
        count = read(terminal, buffer_reserve(&output, READ_SIZE), READ_SIZE);
        buffer_commit(&output, count > 0 ? (size_t)count : 0);
    }
    buffer_free(&output);
    return count > 0;
}

/* The tree and the title change for as long as games are loading. Returns when they last did. */
static Milliseconds wait_for_tree(int terminal)
{
    char ignored[READ_SIZE];
    Milliseconds last = -1;
    struct pollfd watched = {.fd = terminal, .events = POLLIN};
    bool has_asked = write(terminal, "\024", 1) == 1; /* Ctrl-T */
    while (has_asked && poll(&watched, 1, STILL_MS) > 0 && read(terminal, ignored, READ_SIZE) > 0) {
        last = monotonic_now();
    }
    return last;
}

/* Negative if no frame came. */
static Milliseconds time_one_run(char **command, bool opens_tree)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) {
        return -1;
    }

    Milliseconds start = monotonic_now();
    pid_t child = fork();
    if (child == 0) {
        run_on_terminal(ptsname(terminal), command);
    }
    Milliseconds time = child > 0 && wait_for_frame(terminal) ? monotonic_now() - start : -1;
    if (time >= 0 && opens_tree) {
        time = wait_for_tree(terminal) - start;
    }
    if (child > 0) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    close(terminal);
    return time;
}

static int compare_times(const void *a, const void *b)
{
    return (int)(*(const Milliseconds *)a - *(const Milliseconds *)b);
}

int main(int argc, char **argv)
{
    bool opens_tree = argc == 4 && strcmp(argv[3], "--tree") == 0;
    if (argc != 2 && argc != 3 && !opens_tree) {
        fputs("Usage: first_frame TABIYA [FILE [--tree]]\n", stderr);
        return EXIT_FAILURE;
    }

    char *command[] = {argv[1], "--set", "pictures=off", argv[2], NULL};
    Milliseconds times[RUNS];
    for (size_t run = 0; run < RUNS; run++) {
        times[run] = time_one_run(command, opens_tree);
        if (times[run] < 0) {
            fprintf(stderr, "first_frame: %s drew nothing\n", argv[1]);
            return EXIT_FAILURE;
        }
        if (opens_tree) {
            printf("%.3f\n", (double)times[run] / SECOND);
            return EXIT_SUCCESS;
        }
    }
    qsort(times, RUNS, sizeof times[0], compare_times);
    printf("%-32s %9lld ms median, %lld ms best, of %d\n",
           argc == 3 ? "first frame, wall time" : "start page, wall time",
           (long long)times[RUNS / 2], (long long)times[0], RUNS);
    return EXIT_SUCCESS;
}
