/* A hash set of games' fingerprints. */
#include "db/unique.h"

#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"
#include "base/random.h"
#include "chess/names.h"
#include "chess/zobrist.h"
#include "game/tags.h"

enum { FIRST_CAPACITY = 1024 };

static void mix(Fingerprint *print, uint64_t value)
{
    for (size_t i = 0; i < COUNT_OF(print->halves); i++) {
        print->halves[i] = random_next(&(Random){print->halves[i] ^ value});
    }
}

static Fingerprint fingerprint_of(const Game *game)
{
    Fingerprint print = {{1, 2}};
    Buffer players = {0};
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *name = game_known_tag(game, color_name(color));
        fold_add(&players, slice_of(name != NULL ? name : ""));
        buffer_add_char(&players, '\n');
    }
    for (size_t i = 0; i < players.length; i++) {
        mix(&print, (unsigned char)players.data[i]);
    }
    buffer_free(&players);

    mix(&print, zobrist_key(&game->start));
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        mix(&print, game_node(game, node)->move);
    }
    print.halves[1] |= 1; /* zero marks an empty slot */
    return print;
}

/* The slot that holds `print`, or the empty one where it belongs. */
static Fingerprint *slot_for(const UniqueSet *set, Fingerprint print)
{
    size_t index = (size_t)(print.halves[0] % set->capacity);
    while (set->slots[index].halves[1] != 0 &&
           memcmp(&set->slots[index], &print, sizeof print) != 0) {
        index = (index + 1) % set->capacity;
    }
    return &set->slots[index];
}

static void grow(UniqueSet *set)
{
    UniqueSet old = *set;
    set->capacity = old.capacity > 0 ? old.capacity * 2 : FIRST_CAPACITY;
    set->slots = memory_new(set->capacity, sizeof *set->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].halves[1] != 0) {
            *slot_for(set, old.slots[i]) = old.slots[i];
        }
    }
    free(old.slots);
}

bool unique_add(UniqueSet *set, const Game *game)
{
    if (set->count * 2 >= set->capacity) {
        grow(set);
    }
    Fingerprint print = fingerprint_of(game);
    Fingerprint *slot = slot_for(set, print);
    bool is_first = slot->halves[1] == 0;
    *slot = print;
    set->count += is_first;
    return is_first;
}

void unique_free(UniqueSet *set)
{
    free(set->slots);
    *set = (UniqueSet){0};
}
