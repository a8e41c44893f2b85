/* Sleeping until there is something to do. */
#include "term/wait.h"

#include <sys/select.h>
#include <unistd.h>

#include "term/signals.h"

/* Sleeps until one of `readable` or an engine can be read, or the app's deadline. It uses select(),
 * because macOS's poll() does not work on terminals. */
static bool wait_for(const App *app, fd_set *readable)
{
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        int descriptor = engines_descriptor(&app->engines, (EngineJob)job);
        if (descriptor >= 0) {
            FD_SET(descriptor, readable);
        }
    }

    Milliseconds deadline = app_deadline(app);
    Milliseconds now = monotonic_now();
    Milliseconds wait = deadline > now ? deadline - now : 0;
    struct timeval timeout = {(time_t)(wait / 1000), (suseconds_t)(wait % 1000 * 1000)};
    return select(FD_SETSIZE, readable, NULL, NULL, deadline != NEVER ? &timeout : NULL) > 0;
}

bool wait_for_event(const App *app)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    FD_SET(signals_descriptor(), &readable);
    return wait_for(app, &readable) && FD_ISSET(STDIN_FILENO, &readable);
}

void wait_for_work(const App *app)
{
    fd_set readable;
    FD_ZERO(&readable);
    wait_for(app, &readable);
}
