/* Taking turns, and leaving them to another thread. */
#include "base/turns.h"

#include <stdatomic.h>

#include "support/unit.h"

TEST(a_turn_that_has_come_cannot_be_left)
{
    Turns turns = TURNS_INITIALIZER;
    assert_false(turns_await_near(&turns, 1));
    assert_false(turns_pass(&turns));
    assert_false(turns_leave(&turns, 1));
    assert_true(turns_await_near(&turns, 1));
}

TEST(left_turns_go_to_the_holder_up_to_the_first_that_is_kept)
{
    Turns turns = TURNS_INITIALIZER;
    assert_true(turns_leave(&turns, 2));
    assert_true(turns_leave(&turns, 1));
    assert_true(turns_leave(&turns, 4));
    assert_true(turns_pass(&turns));
    assert_true(turns_pass(&turns));
    assert_false(turns_pass(&turns));
    assert_true(turns_await_near(&turns, 3));
    assert_true(turns_pass(&turns));
    for (int i = 0; i < 2 * TURNS_NEAR; i++) {
        assert_false(turns_pass(&turns));
    }
}

enum { THREADS = 2 * TURNS_NEAR, TICKETS = 5000 };

typedef struct {
    Turns turns;
    atomic_size_t issued;
    size_t places[TURNS_NEAR];
    size_t served[TICKETS];
    size_t served_count;
} Race;

static void *take_tickets(void *context)
{
    Race *race = context;
    for (size_t ticket = race->issued++; ticket < TICKETS; ticket = race->issued++) {
        turns_await_near(&race->turns, ticket);
        race->places[ticket % TURNS_NEAR] = ticket;
        bool has_turn = !turns_leave(&race->turns, ticket);
        for (; has_turn; has_turn = turns_pass(&race->turns)) {
            race->served[race->served_count++] = race->places[ticket++ % TURNS_NEAR];
        }
    }
    return NULL;
}

TEST(racing_threads_serve_each_ticket_once_and_in_order)
{
    static Race race = {.turns = TURNS_INITIALIZER};
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, take_tickets, &race), 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    assert_int_equal(race.served_count, TICKETS);
    for (size_t i = 0; i < TICKETS; i++) {
        assert_int_equal(race.served[i], i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_that_has_come_cannot_be_left),
        cmocka_unit_test(left_turns_go_to_the_holder_up_to_the_first_that_is_kept),
        cmocka_unit_test(racing_threads_serve_each_ticket_once_and_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
