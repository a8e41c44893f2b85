/* Lets threads through one at a time, in the order of their tickets, which count from 0. */
#ifndef TABIYA_BASE_TURNS_H
#define TABIYA_BASE_TURNS_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

/* This many tickets are near, from the one whose turn it is. */
enum { TURNS_NEAR = 8 };

typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t passed;
    size_t ticket; /* whose turn it is */
    bool is_left[TURNS_NEAR];
} Turns;

#define TURNS_INITIALIZER                                                      \
    {                                                                          \
        .mutex = PTHREAD_MUTEX_INITIALIZER, .passed = PTHREAD_COND_INITIALIZER \
    }

void turns_await(Turns *turns, size_t ticket);

/* Waits only until the ticket is near, and says whether its turn has come. */
bool turns_await_near(Turns *turns, size_t ticket);

/* Leaves a near ticket's turn to whoever has the one before. False if the turn has already come,
 * and so is still the caller's. */
bool turns_leave(Turns *turns, size_t ticket);

/* Only for the thread whose turn it is. True if the next turn was left, and so is its own too. */
bool turns_pass(Turns *turns);

#endif
