/* Sleeping until there is something to do. */
#include "term/wait.h"

#include <sys/select.h>
#include <unistd.h>

#include "app/task.h"
#include "term/signals.h"

/* It uses select(), because macOS's poll() does not work on terminals. */
static bool wait_for(const App *app, Descriptors *descriptors, Milliseconds latest)
{
    tasks_add_descriptors(app, descriptors);
    Milliseconds deadline = earlier_of(tasks_deadline(app), latest);
    Milliseconds now = monotonic_now();
    Milliseconds wait = deadline > now ? deadline - now : 0;
    struct timeval timeout = {(time_t)(wait / 1000), (suseconds_t)(wait % 1000 * 1000)};
    return select(FD_SETSIZE, &descriptors->to_read, &descriptors->to_write, NULL,
                  deadline != NEVER ? &timeout : NULL) > 0;
}

static Descriptors no_descriptors(void)
{
    Descriptors descriptors;
    FD_ZERO(&descriptors.to_read);
    FD_ZERO(&descriptors.to_write);
    return descriptors;
}

bool wait_for_event(const App *app, Milliseconds latest)
{
    Descriptors descriptors = no_descriptors();
    FD_SET(STDIN_FILENO, &descriptors.to_read);
    FD_SET(signals_descriptor(), &descriptors.to_read);
    return wait_for(app, &descriptors, latest) && FD_ISSET(STDIN_FILENO, &descriptors.to_read);
}

void wait_for_work(const App *app)
{
    Descriptors descriptors = no_descriptors();
    wait_for(app, &descriptors, NEVER);
}
