/* Starting, talking to and ending a child program. */
#include "uci/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "uci/invocation.h"

enum { READ_SIZE = 64 * 1024, CANNOT_RUN = 127 };

/* How long a program has to exit. On a busy machine its status comes well after its output ends. */
enum { GRACE_MS = 100, WAIT_FOR_EXIT_MS = 1000 };

static const Process NO_PROCESS = {.id = -1, .descriptor = -1, .keeper = -1, .lifeline = -1};

/* A failure to start is written to `report`, which success closes. */
static _Noreturn void become(char *const words[], const char *fallback, int channel, int report)
{
    setpgid(0, 0); /* out of reach of the terminal's Ctrl-C, and easy to end with its children */
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    dup2(channel, STDIN_FILENO);
    dup2(channel, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);

    execvp(words[0], words);
    int cause = errno;
    if (cause == ENOENT && fallback != NULL) {
        execv(fallback, words);
    }
    ssize_t written = write(report, &cause, sizeof cause);
    _exit(written > 0 ? CANNOT_RUN : EXIT_FAILURE);
}

/* A socket, unlike a pipe, can be written without SIGPIPE. */
static bool open_pair(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
           fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* Nothing can run in a process that is killed, but its end of the lifeline closes. The keeper waits
 * for that, and then ends the program's whole group. */
static _Noreturn void keep(pid_t group, int lifeline)
{
    setpgid(0, group);
    for (int descriptor = 0; descriptor < FD_SETSIZE; descriptor++) {
        if (descriptor != lifeline) {
            close(descriptor);
        }
    }
    char nothing = 0;
    while (read(lifeline, &nothing, 1) < 0 && errno == EINTR) {
    }
    kill(-group, SIGKILL);
    _exit(EXIT_SUCCESS);
}

/* Returns 0, or the errno that stopped it. */
static int start_keeper(Process *process)
{
    int lifeline[2] = {-1, -1};
    process->keeper = open_pair(lifeline) ? fork() : -1;
    int cause = process->keeper < 0 ? errno : 0;
    if (process->keeper == 0) {
        keep(process->id, lifeline[1]);
    }
    close(lifeline[1]);
    process->lifeline = lifeline[0];
    return cause;
}

/* Returns 0, or the errno that stopped it. */
static int spawn(Process *process, char *const words[])
{
    int channel[2] = {-1, -1};
    int report[2] = {-1, -1};
    Buffer in_games = {0}; /* where Debian keeps engines, which is not on everybody's path */
    if (strchr(words[0], '/') == NULL) {
        buffer_printf(&in_games, "/usr/games/%s", words[0]);
    }

    process->id = open_pair(channel) && open_pair(report) ? fork() : -1;
    int cause = process->id < 0 ? errno : 0;
    if (process->id == 0) {
        become(words, in_games.data, channel[1], report[1]);
    }
    close(channel[1]);
    close(report[1]);
    while (process->id > 0 && read(report[0], &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    close(report[0]);

    process->descriptor = channel[0];
    fcntl(process->descriptor, F_SETFL, O_NONBLOCK);
    buffer_free(&in_games);
    return cause != 0 ? cause : start_keeper(process);
}

bool process_start(Process *process, const char *command, Error *error)
{
    char *words[MOST_WORDS + 1] = {NULL};
    *process = NO_PROCESS;
    bool started = invocation_split(command, words, error);
    int cause = started ? spawn(process, words) : 0;
    if (cause != 0) {
        process_end(process, NULL);
        started = FAIL(error, "%s", cause == ENOENT ? "there is no such program" : strerror(cause));
    }
    for (size_t i = 0; words[i] != NULL; i++) {
        free(words[i]);
    }
    return started;
}

/* Leaves it unreaped, so that its id cannot pass to another process before the group is killed. */
static bool has_exited(pid_t id, siginfo_t *status)
{
    *status = (siginfo_t){0};
    return waitid(P_PID, (id_t)id, status, WEXITED | WNOHANG | WNOWAIT) != 0 || status->si_pid != 0;
}

static void kill_and_reap(pid_t id)
{
    kill(id, SIGKILL);
    while (waitpid(id, NULL, 0) < 0 && errno == EINTR) {
    }
}

void process_end(Process *process, Error *exit_reason)
{
    int grace = exit_reason != NULL ? WAIT_FOR_EXIT_MS : GRACE_MS;
    Error unwanted;
    exit_reason = exit_reason != NULL ? exit_reason : &unwanted;
    error_set(exit_reason, "closed its output");
    if (process->descriptor >= 0) {
        close(process->descriptor);
    }

    if (process->id > 0) {
        siginfo_t status;
        for (int waited = 0; !has_exited(process->id, &status) && waited < grace; waited++) {
            nanosleep(&(struct timespec){0, 1000000}, NULL);
        }
        if (status.si_pid != 0 && status.si_code == CLD_EXITED) {
            error_set(exit_reason, "exited with status %d", status.si_status);
        } else if (status.si_pid != 0) {
            error_set(exit_reason, "died (%s)", strsignal(status.si_status));
        }
        kill(-process->id, SIGKILL);
        kill_and_reap(process->id); /* it may have left its group */
    }
    if (process->keeper > 0) {
        kill_and_reap(process->keeper);
    }
    if (process->lifeline >= 0) {
        close(process->lifeline);
    }
    buffer_free(&process->received);
    *process = NO_PROCESS;
}

bool process_send(const Process *process, Slice text)
{
    return send(process->descriptor, text.data, text.length, MSG_NOSIGNAL) == (ssize_t)text.length;
}

bool process_receive(Process *process, size_t *count)
{
    Buffer *received = &process->received;
    if (process->taken > 0) {
        memmove(received->data, received->data + process->taken, received->length - process->taken);
        buffer_truncate(received, received->length - process->taken);
        process->taken = 0;
    }

    ssize_t got = read(process->descriptor, buffer_reserve(received, READ_SIZE), READ_SIZE);
    if (got > 0) {
        buffer_commit(received, (size_t)got);
        *count += (size_t)got;
    }
    return got > 0 || (got < 0 && (errno == EAGAIN || errno == EINTR));
}

bool process_take_line(Process *process, Slice *line)
{
    Slice rest = slice_drop(buffer_slice(&process->received), process->taken);
    if (!slice_has(rest, '\n')) {
        return false;
    }
    Slice whole = slice_take_until(&rest, '\n');
    process->taken += whole.length + 1;
    *line = slice_trim(whole);
    return true;
}
