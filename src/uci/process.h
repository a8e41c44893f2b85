/* A child program that is talked to in lines, and never waited for. */
#ifndef TABIYA_UCI_PROCESS_H
#define TABIYA_UCI_PROCESS_H

#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    pid_t id;
    int descriptor; /* both its input and its output */
    pid_t keeper;   /* ends the program if this one is killed */
    int lifeline;
    Buffer received;
    size_t taken;
} Process;

/* `command` is split into words by invocation_split(). No shell runs it. */
bool process_start(Process *process, const char *command, Error *error);

/* Ends the program and any that it started. Says how it had ended in `exit_reason`, which may be
 * NULL. */
void process_end(Process *process, Error *exit_reason);

/* False if the program has gone, or has stopped reading. */
bool process_send(const Process *process, Slice text);

/* Reads a bounded amount of what is waiting, and adds it to `*count`. False once its output ends.
 */
bool process_receive(Process *process, size_t *count);

/* The next whole line that has been received. It is good until the next process_receive(). */
bool process_take_line(Process *process, Slice *line);

#endif
