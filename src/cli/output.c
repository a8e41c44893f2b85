/* Writing results. */
#include "cli/output.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

/* The temporary file to remove if the job is interrupted. */
static char *volatile unfinished;

static void remove_unfinished(int number)
{
    if (unfinished != NULL) {
        unlink(unfinished);
    }
    signal(number, SIG_DFL);
    raise(number);
}

bool output_open(Output *output, const char *path, Error *error)
{
    static const int INTERRUPTIONS[] = {SIGHUP, SIGINT, SIGTERM};
    *output = (Output){.is_file = path != NULL && strcmp(path, "-") != 0};
    signal(SIGPIPE, SIG_IGN);
    if (!output->is_file) {
        return true;
    }
    if (!safe_file_open(&output->file, path, error)) {
        return false;
    }

    unfinished = output->file.temporary != NULL ? string_clone(output->file.temporary) : NULL;
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        if (signal(INTERRUPTIONS[i], remove_unfinished) == SIG_IGN) {
            signal(INTERRUPTIONS[i], SIG_IGN); /* as under nohup */
        }
    }
    return true;
}

bool output_write(Output *output, Slice bytes, Error *error)
{
    if (output->is_file) {
        return safe_file_write(&output->file, bytes, error);
    }
    if (output->is_closed || file_write_all(STDOUT_FILENO, bytes)) {
        return true;
    }
    output->is_closed = errno == EPIPE;
    return output->is_closed || FAIL(error, "cannot write to standard output: %s", strerror(errno));
}

bool output_close(Output *output, bool keep, Error *error)
{
    if (!output->is_file) {
        return true;
    }
    bool done = !keep || safe_file_commit(&output->file, NULL, error);
    safe_file_abandon(&output->file);

    char *name = unfinished;
    unfinished = NULL;
    free(name);
    return done;
}
