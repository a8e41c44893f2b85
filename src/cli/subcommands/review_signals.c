/* The handler for a review's signals. */
#include "cli/subcommands/review_signals.h"

#include <signal.h>
#include <stdatomic.h>

#include "base/memory.h"
#include "base/monotonic.h"

/* timeout(1) and a closing terminal both send their signal twice, which is still one request. */
enum { ECHO_MS = 500 };

static const int ENDINGS[] = {SIGHUP, SIGINT, SIGTERM};

static struct sigaction earlier_actions[COUNT_OF(ENDINGS)];
static volatile sig_atomic_t first_signal;
static _Atomic Milliseconds first_at;

static void act_as_before(int number)
{
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        sigaction(ENDINGS[i], &earlier_actions[i], NULL);
    }
    raise(number);
}

static void note_signal(int number)
{
    if (first_signal == 0) {
        first_at = monotonic_now();
        first_signal = number;
    } else if (monotonic_now() - first_at > ECHO_MS) {
        act_as_before(number);
    }
}

void review_signals_defer(void)
{
    static bool is_deferring;
    if (is_deferring) {
        return;
    }
    is_deferring = true;

    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        sigaction(ENDINGS[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN) { /* as under nohup */
            sigaction(ENDINGS[i], &action, NULL);
        }
    }
}

bool review_signals_have_come(void)
{
    return first_signal != 0;
}

void review_signals_obey(void)
{
    if (first_signal != 0) {
        act_as_before(first_signal);
    }
}
