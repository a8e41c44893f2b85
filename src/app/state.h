/* Where a feature keeps its state, so that App and OpenFile need not know its type. The feature has
 * a static StateType, and asks for its state by that. */
#ifndef TABIYA_APP_STATE_H
#define TABIYA_APP_STATE_H

#include <stddef.h>

typedef struct {
    size_t size;
    void (*free)(void *state); /* what the state owns; may be NULL */
} StateType;

typedef struct StateSet StateSet;

StateSet *state_set_new(void);
void state_set_free(StateSet *set);

/* It is zeroed at first, and stays at one address until the set is freed. */
void *state_get(StateSet *set, const StateType *type);

#endif
