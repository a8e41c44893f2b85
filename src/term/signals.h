/* Signals, turned into bytes on a pipe so that the event loop can wait for them with the rest. */
#ifndef TABIYA_TERM_SIGNALS_H
#define TABIYA_TERM_SIGNALS_H

#include "base/error.h"

bool signals_watch(Error *error);

/* Only those that ask a program to end, for a job that has something to finish first. */
bool signals_watch_endings(Error *error);

/* Readable when a signal is waiting. */
int signals_descriptor(void);

/* The next signal that has arrived, or 0. */
int signals_take(void);

/* Whether a signal that ends a program has ever arrived. It takes nothing from the pipe. */
bool signals_ask_to_end(void);

/* Stops the process as Ctrl-Z would, and returns when it is continued. */
void signals_stop_self(void);

/* Has a crash, or a lack of memory, call `tidy` before it ends the process. NULL calls nothing. */
void signals_on_crash(void (*tidy)(void));

#endif
