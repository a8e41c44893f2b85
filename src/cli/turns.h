/* Lets threads through one at a time, in the order of their tickets, which count from 0. */
#ifndef TABIYA_CLI_TURNS_H
#define TABIYA_CLI_TURNS_H

#include <pthread.h>
#include <stddef.h>

typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t passed;
    size_t ticket; /* whose turn it is */
} Turns;

#define TURNS_INITIALIZER                                      \
    {                                                          \
        PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0 \
    }

void turns_await(Turns *turns, size_t ticket);

/* Only for the thread whose turn it is. */
void turns_pass(Turns *turns);

#endif
