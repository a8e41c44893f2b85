/* Waiting for a turn, and passing it on. */
#include "cli/turns.h"

void turns_await(Turns *turns, size_t ticket)
{
    pthread_mutex_lock(&turns->mutex);
    while (turns->ticket != ticket) {
        pthread_cond_wait(&turns->passed, &turns->mutex);
    }
    pthread_mutex_unlock(&turns->mutex);
}

void turns_pass(Turns *turns)
{
    pthread_mutex_lock(&turns->mutex);
    turns->ticket++;
    pthread_mutex_unlock(&turns->mutex);
    pthread_cond_broadcast(&turns->passed);
}
