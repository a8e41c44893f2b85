/* The program under test, on a pseudo-terminal of its own. */
#ifndef TABIYA_TESTS_MONKEY_SUBJECT_H
#define TABIYA_TESTS_MONKEY_SUBJECT_H

#include <sys/ioctl.h>
#include <sys/types.h>

#include "base/error.h"
#include "base/monotonic.h"
#include "base/slice.h"

typedef struct {
    Milliseconds patience; /* a longer wait is a hang */
    pid_t id;              /* 0 once it has ended */
    int status;            /* from waitpid(), once it has */
    int master;
    int slave;
    size_t redraw_matched; /* how much of the sequence that starts a redraw has come */
    bool has_redrawn;
} Subject;

/* Each waits for the screen to be drawn, or the program to end, and fails if it hangs. */
bool subject_start(Subject *subject, char *const arguments[], char *const environment[],
                   struct winsize size, Error *error);
bool subject_send(Subject *subject, Slice input, struct winsize size, Error *error);

/* Sends a signal, and waits for the end. */
bool subject_signal(Subject *subject, int number, Error *error);

/* Closes the terminal, and kills the program if it still runs. */
void subject_close(Subject *subject);

#endif
