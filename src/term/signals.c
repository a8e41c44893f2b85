/* The signal pipe. */
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

enum { READ_END, WRITE_END };
enum { TIDYING_SECONDS = 2 };

static int signal_pipe[2] = {-1, -1};
static volatile sig_atomic_t is_asked_to_end;
static void (*volatile tidy_after_crash)(void);

static void note_signal(int number)
{
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    ssize_t written = write(signal_pipe[WRITE_END], &byte, 1);
    (void)written; /* a full pipe will wake the loop anyway */
    errno = saved;
    if (number != SIGWINCH && number != SIGTSTP && number != SIGCONT) {
        is_asked_to_end = true;
    }
}

/* Only the loss of the program's own output ends it. Any other write just fails, and says so. */
static void note_broken_pipe(int number)
{
    int saved = errno;
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0) {
        note_signal(number);
    }
    errno = saved;
}

static void handle_with(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static bool open_pipe(Error *error)
{
    if (pipe(signal_pipe) != 0) {
        return FAIL(error, "cannot make a pipe: %s", strerror(errno));
    }
    for (int end = READ_END; end <= WRITE_END; end++) {
        fcntl(signal_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(signal_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    return true;
}

bool signals_watch_endings(Error *error)
{
    static const int ENDINGS[] = {SIGHUP, SIGINT, SIGTERM};
    if (!open_pipe(error)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (signal(ENDINGS[i], SIG_IGN) != SIG_IGN) { /* as under nohup */
            handle_with(ENDINGS[i], note_signal);
        }
    }
    return true;
}

bool signals_watch(Error *error)
{
    static const int WATCHED[] = {SIGWINCH, SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGTSTP,
                                  SIGCONT,  SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};
    if (!open_pipe(error)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(WATCHED); i++) {
        handle_with(WATCHED[i], note_signal);
    }
    handle_with(SIGPIPE, note_broken_pipe);
    return true;
}

int signals_descriptor(void)
{
    return signal_pipe[READ_END];
}

int signals_take(void)
{
    unsigned char byte = 0;
    return read(signal_pipe[READ_END], &byte, 1) == 1 ? byte : 0;
}

bool signals_ask_to_end(void)
{
    return is_asked_to_end;
}

void signals_stop_self(void)
{
    handle_with(SIGTSTP, SIG_DFL);
    kill(0, SIGTSTP); /* the whole job, as the terminal would */
    handle_with(SIGTSTP, note_signal);
}

static void tidy_once(void)
{
    void (*tidy)(void) = tidy_after_crash;
    tidy_after_crash = NULL;
    if (tidy != NULL) {
        tidy();
    }
}

/* Nothing is safe to call after a crash, but a terminal left raw is worse than a second crash.
 * The alarm ends a tidying that hangs. */
static void crash(int number)
{
    handle_with(number, SIG_DFL);
    handle_with(SIGALRM, SIG_DFL);
    alarm(TIDYING_SECONDS);
    tidy_once();
    raise(number);
}

void signals_on_crash(void (*tidy)(void))
{
    static const int CRASHES[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};
    tidy_after_crash = tidy;
    if (tidy == NULL) {
        return;
    }
    memory_on_exhaustion(tidy_once);
    atexit(tidy_once); /* readline exits by itself when it has no memory */
    for (size_t i = 0; i < COUNT_OF(CRASHES); i++) {
        struct sigaction present;
        /* A sanitizer's handler has more to say. */
        if (sigaction(CRASHES[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL) {
            handle_with(CRASHES[i], crash);
        }
    }
}
