/* A short list of states, searched by their types. */
#include "app/state.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    const StateType *type;
    void *state;
} Slot;

struct StateSet {
    Slot *slots;
    size_t count;
    size_t capacity;
};

StateSet *state_set_new(void)
{
    return memory_new(1, sizeof(StateSet));
}

void state_set_free(StateSet *set)
{
    for (size_t i = 0; i < set->count; i++) {
        if (set->slots[i].type->free != NULL) {
            set->slots[i].type->free(set->slots[i].state);
        }
        free(set->slots[i].state);
    }
    free(set->slots);
    free(set);
}

void *state_get(StateSet *set, const StateType *type)
{
    for (size_t i = 0; i < set->count; i++) {
        if (set->slots[i].type == type) {
            return set->slots[i].state;
        }
    }
    set->slots = memory_grow(set->slots, &set->capacity, set->count + 1, sizeof(Slot));
    set->slots[set->count] = (Slot){type, memory_new(1, type->size)};
    return set->slots[set->count++].state;
}
