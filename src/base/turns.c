/* Waiting for a turn, and passing it on. */
#include "base/turns.h"

/* Waits until at most `most_before` turns come before the ticket's, and says whether none does. */
static bool await_place(Turns *turns, size_t ticket, size_t most_before)
{
    pthread_mutex_lock(&turns->mutex);
    while (ticket - turns->ticket > most_before) {
        pthread_cond_wait(&turns->passed, &turns->mutex);
    }
    bool has_come = turns->ticket == ticket;
    pthread_mutex_unlock(&turns->mutex);
    return has_come;
}

void turns_await(Turns *turns, size_t ticket)
{
    await_place(turns, ticket, 0);
}

bool turns_await_near(Turns *turns, size_t ticket)
{
    return await_place(turns, ticket, TURNS_NEAR - 1);
}

bool turns_leave(Turns *turns, size_t ticket)
{
    pthread_mutex_lock(&turns->mutex);
    bool is_early = turns->ticket != ticket;
    turns->is_left[ticket % TURNS_NEAR] = is_early;
    pthread_mutex_unlock(&turns->mutex);
    return is_early;
}

bool turns_pass(Turns *turns)
{
    pthread_mutex_lock(&turns->mutex);
    turns->is_left[turns->ticket++ % TURNS_NEAR] = false;
    bool is_next_left = turns->is_left[turns->ticket % TURNS_NEAR];
    pthread_mutex_unlock(&turns->mutex);
    pthread_cond_broadcast(&turns->passed);
    return is_next_left;
}
