/* Feeding the program no faster than it draws. */
#include "monkey/subject.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { NAP_MICROSECONDS = 5000, READ_SIZE = 16384 };

/* xterm's `clear`, which curses sends when it draws everything afresh. */
static const char REDRAW[] = "\033[H\033[2J";

static void read_output(Subject *subject)
{
    char bytes[READ_SIZE];
    ssize_t count = read(subject->master, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++) {
        bool goes_on = bytes[i] == REDRAW[subject->redraw_matched];
        subject->redraw_matched = goes_on ? subject->redraw_matched + 1 : bytes[i] == REDRAW[0];
        if (subject->redraw_matched == strlen(REDRAW)) {
            subject->redraw_matched = 0;
            subject->has_redrawn = true;
        }
    }
}

/* Reads output for a moment, and notes an end. A suspended program is continued. */
static void attend(Subject *subject)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(subject->master, &readable);
    select(subject->master + 1, &readable, NULL, NULL, &(struct timeval){0, NAP_MICROSECONDS});
    read_output(subject);

    if (waitpid(subject->id, &subject->status, WNOHANG | WUNTRACED) != subject->id) {
        return;
    }
    if (WIFSTOPPED(subject->status)) {
        kill(-subject->id, SIGCONT);
    } else {
        subject->id = 0;
    }
}

static bool has_caught_up(const Subject *subject)
{
    int unread = 0;
    return subject->has_redrawn && ioctl(subject->slave, FIONREAD, &unread) == 0 && unread == 0;
}

static bool wait_for_redraw(Subject *subject, Slice input, Error *error)
{
    Milliseconds deadline = monotonic_now() + subject->patience;
    while (subject->id != 0 && (input.length > 0 || !has_caught_up(subject))) {
        ssize_t written = input.length > 0 ? write(subject->master, input.data, input.length) : 0;
        input = slice_drop(input, written > 0 ? (size_t)written : 0);
        if (written > 0 && input.length == 0) {
            subject->has_redrawn = false;
            kill(subject->id, SIGWINCH); /* the answer to this shows that its loop still turns */
        }
        if (monotonic_now() > deadline) {
            return FAIL(error, "it hangs");
        }
        attend(subject);
    }
    return true;
}

/* The terminal is raw from the start, so that a key sends no signal while an editor runs. */
static bool open_terminal(Subject *subject, struct winsize size)
{
    subject->master = posix_openpt(O_RDWR | O_NOCTTY);
    subject->slave = -1;
    if (subject->master < 0 || grantpt(subject->master) != 0 || unlockpt(subject->master) != 0) {
        return false;
    }
    fcntl(subject->master, F_SETFL, O_NONBLOCK);
    fcntl(subject->master, F_SETFD, FD_CLOEXEC);

    struct termios modes;
    subject->slave = open(ptsname(subject->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (subject->slave < 0 || tcgetattr(subject->slave, &modes) != 0) {
        return false;
    }
    cfmakeraw(&modes);
    return tcsetattr(subject->slave, TCSANOW, &modes) == 0 &&
           ioctl(subject->slave, TIOCSWINSZ, &size) == 0;
}

static _Noreturn void become(int terminal, char *const arguments[], char *const environment[])
{
    if (setsid() >= 0 && ioctl(terminal, TIOCSCTTY, 0) == 0) {
        dup2(terminal, STDIN_FILENO);
        dup2(terminal, STDOUT_FILENO);
        execve(arguments[0], arguments, environment);
    }
    _exit(EXIT_FAILURE);
}

bool subject_start(Subject *subject, char *const arguments[], char *const environment[],
                   struct winsize size, Error *error)
{
    *subject = (Subject){.patience = subject->patience};
    pid_t id = open_terminal(subject, size) ? fork() : -1;
    if (id < 0) {
        return FAIL(error, "cannot start it on a terminal: %s", strerror(errno));
    }
    if (id == 0) {
        become(subject->slave, arguments, environment);
    }
    subject->id = id;
    return wait_for_redraw(subject, slice_of(""), error);
}

bool subject_send(Subject *subject, Slice input, struct winsize size, Error *error)
{
    ioctl(subject->master, TIOCSWINSZ, &size);
    return wait_for_redraw(subject, input, error);
}

bool subject_signal(Subject *subject, int number, Error *error)
{
    Milliseconds deadline = monotonic_now() + subject->patience;
    if (subject->id != 0) {
        kill(subject->id, number);
    }
    while (subject->id != 0 && monotonic_now() <= deadline) {
        attend(subject);
    }
    return subject->id == 0 || FAIL(error, "it hangs after signal %d", number);
}

void subject_close(Subject *subject)
{
    if (subject->id != 0) {
        kill(-subject->id, SIGKILL);
        waitpid(subject->id, &subject->status, 0);
        subject->id = 0;
    }
    close(subject->master);
    close(subject->slave);
}
