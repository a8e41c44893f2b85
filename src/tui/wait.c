/* Sleeping until there is something to do. */
#include "tui/wait.h"

#include <sys/select.h>
#include <unistd.h>

#include "tui/signals.h"

/* select(), because macOS's poll() does not work on terminals. */
bool wait_for_event(const App *app)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    FD_SET(signals_descriptor(), &readable);

    Milliseconds deadline = app_deadline(app);
    Milliseconds now = monotonic_now();
    Milliseconds wait = deadline > now ? deadline - now : 0;
    struct timeval timeout = {(time_t)(wait / 1000), (suseconds_t)(wait % 1000 * 1000)};
    int ready = select(signals_descriptor() + 1, &readable, NULL, NULL,
                       deadline != NEVER ? &timeout : NULL);
    return ready > 0 && FD_ISSET(STDIN_FILENO, &readable);
}
