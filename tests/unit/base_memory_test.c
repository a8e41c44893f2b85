/* Running out of memory, which ends the process, and so is tried in a child. */
#include "base/memory.h"

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/compiler.h"
#include "support/unit.h"

enum { TIDYING_MILLISECONDS = 200, TIDIED = 42 };

static void *run_out(void *unused UNUSED)
{
    size_t capacity = 0;
    return memory_grow(NULL, &capacity, SIZE_MAX, 1);
}

/* The first call gives a second thread time to run out too. */
static void tidy_slowly(void)
{
    static atomic_flag has_begun = ATOMIC_FLAG_INIT;
    pthread_t other;
    if (!atomic_flag_test_and_set(&has_begun) && pthread_create(&other, NULL, run_out, NULL) == 0) {
        poll(NULL, 0, TIDYING_MILLISECONDS);
        _exit(TIDIED);
    }
}

TEST(a_second_thread_does_not_cut_the_tidying_short)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        memory_on_exhaustion(tidy_slowly);
        run_out(NULL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), TIDIED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_thread_does_not_cut_the_tidying_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
