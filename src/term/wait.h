/* The one place where the board sleeps, on the full screen and in plain mode alike. */
#ifndef TABIYA_TERM_WAIT_H
#define TABIYA_TERM_WAIT_H

#include "app/app.h"

/* Sleeps until a key, a signal, an engine, tasks_deadline() or `latest`, and says whether standard
 * input can be read. Only after signals_watch(). */
bool wait_for_event(const App *app, Milliseconds latest);

/* The same for a script, which has no keys or signals to wait for. */
void wait_for_work(const App *app);

#endif
