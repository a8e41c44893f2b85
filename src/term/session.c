/* Suspending, resizing and ending. */
#include "term/session.h"

#include <signal.h>
#include <unistd.h>

#include "app/task.h"
#include "term/signals.h"

void session_suspend(const Session *session, App *app)
{
    tasks_prepare_to_suspend(app);
    session->leave();
    signals_stop_self();
    session->resume();
}

bool session_serve_signals(const Session *session, App *app, int *fatal_signal)
{
    bool any = false;
    for (int number = signals_take(); number != 0; number = signals_take()) {
        any = true;
        if (number == SIGINT && session->drop_line != NULL) {
            session->drop_line();
            tasks_interrupt(app);
        } else if (number == SIGTSTP) {
            session_suspend(session, app);
        } else if (number == SIGWINCH || number == SIGCONT) {
            session->resize();
        } else {
            *fatal_signal = number;
        }
    }
    if (session_is_hung_up()) {
        *fatal_signal = SIGHUP;
    }
    return any;
}

bool session_is_hung_up(void)
{
    return !isatty(STDIN_FILENO);
}
