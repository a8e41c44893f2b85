/* What both front ends do about signals. */
#ifndef TABIYA_TERM_SESSION_H
#define TABIYA_TERM_SESSION_H

#include "app/app.h"

/* How a front end deals with the terminal. */
typedef struct {
    void (*leave)(void);  /* hands it back as it was found */
    void (*resume)(void); /* takes it again, and shows all that it showed */
    void (*resize)(void);
    void (*drop_line)(void); /* for SIGINT; if NULL, that signal ends the program */
} Session;

/* Stops the program as Ctrl-Z does, and returns when it is continued. */
void session_suspend(const Session *session, App *app);

/* Deals with the signals that have come, and says whether there were any. One that ends the
 * program, or a hang-up, is left in `*fatal_signal`. */
bool session_serve_signals(const Session *session, App *app, int *fatal_signal);

bool session_is_hung_up(void);

#endif
