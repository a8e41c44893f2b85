/* Both ends of the socket to the worker. It is a fork of this program, so structs pass as they are.
 */
#include "tablebase/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_CPU_MICROSECONDS = 500000, /* for one answer: only a damaged table takes so long */
    MOST_WAIT_SECONDS = 15,         /* enough for a disk to spin up */
    LAST_STANDARD_SIGNAL = 31,
};

typedef struct {
    WorkerQuestion question;
    Position position;
} Request;

typedef struct {
    bool is_known;
    FathomAnswer answer;
} Reply;

static bool send_all(int channel, const void *bytes, size_t size)
{
    return send(channel, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

/* After a failure errno is EAGAIN if the time ran out. */
static bool receive_all(int channel, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        errno = 0;
        ssize_t count = read(channel, (char *)bytes + done, size - done);
        if (count > 0) {
            done += (size_t)count;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static void exit_at_once(void)
{
    _exit(EXIT_FAILURE);
}

/* Leaves the worker nothing of its parent's: no terminal, lock, signal handler or unwritten output.
 * The channel becomes its standard input. */
static void isolate(int channel)
{
    setpgid(0, 0); /* out of reach of the terminal's Ctrl-C */
    for (int number = 1; number <= LAST_STANDARD_SIGNAL; number++) {
        signal(number, SIG_DFL);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    atexit(exit_at_once); /* the last to be registered runs first */

    dup2(channel, STDIN_FILENO);
    for (int descriptor = STDOUT_FILENO; descriptor < FD_SETSIZE; descriptor++) {
        close(descriptor);
    }
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO); /* open() itself fills standard output */
}

/* Ends when the parent does, however that ends. */
static _Noreturn void worker_main(const char *folders)
{
    const struct itimerval limit = {.it_value.tv_usec = MOST_CPU_MICROSECONDS};
    fathom_open(folders);
    Request request;
    while (receive_all(STDIN_FILENO, &request, sizeof request)) {
        setitimer(ITIMER_VIRTUAL, &limit, NULL);
        Reply reply = {0};
        reply.is_known = request.question == ASK_WDL
                             ? fathom_read_wdl(&request.position, &reply.answer)
                             : fathom_read_distances(&request.position, &reply.answer);
        send_all(STDIN_FILENO, &reply, sizeof reply);
    }
    _exit(EXIT_SUCCESS);
}

static bool start(Worker *worker, const char *folders)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return false;
    }
    const struct timeval patience = {.tv_sec = MOST_WAIT_SECONDS};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    pid_t id = fork();
    if (id == 0) {
        isolate(ends[1]);
        worker_main(folders);
    }
    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return false;
    }
    *worker = (Worker){id, ends[0]};
    return true;
}

WorkerStatus worker_ask(Worker *worker, const char *folders, WorkerQuestion question,
                        const Position *position, FathomAnswer *answer, Error *error)
{
    if (worker->id == 0 && !start(worker, folders)) {
        error_set(error, "cannot start a process to read the tablebases: %s", strerror(errno));
        return WORKER_UNAVAILABLE;
    }

    Request request = {question, *position};
    Reply reply;
    if (send_all(worker->channel, &request, sizeof request) &&
        receive_all(worker->channel, &reply, sizeof reply)) {
        *answer = reply.answer;
        return reply.is_known ? WORKER_ANSWERED : WORKER_DOES_NOT_KNOW;
    }

    bool has_timed_out = errno == EAGAIN;
    worker_stop(worker);
    if (has_timed_out) {
        error_set(error, "the tablebases could not be read within %d seconds", MOST_WAIT_SECONDS);
    }
    return has_timed_out ? WORKER_UNAVAILABLE : WORKER_DIED;
}

void worker_stop(Worker *worker)
{
    if (worker->id == 0) {
        return;
    }
    close(worker->channel);
    kill(worker->id, SIGKILL);
    while (waitpid(worker->id, NULL, 0) < 0 && errno == EINTR) {
    }
    *worker = (Worker){0};
}
