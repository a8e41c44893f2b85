/* A short form such as "Anand,V" may fit two people, and then goes with the one of more games. */
#include "report/namesakes.h"

#include <stdlib.h>

#include "base/clamp.h"
#include "base/memory.h"
#include "query/player_name.h"

enum { MOST_SPELLINGS = 16, MOST_NAMED = 2 };

static int compare_by_games(const void *first, const void *second)
{
    const Namesake *a = first;
    const Namesake *b = second;
    int order = compare_numbers((double)b->games, (double)a->games);
    return order != 0 ? order : compare_numbers(a->player, b->player);
}

static void mark_spellings(Namesakes *namesakes, PlayerId first)
{
    PlayerId spellings[MOST_SPELLINGS] = {first};
    size_t count = 1;
    for (size_t i = 0; i < players_count(namesakes->players); i++) {
        Namesake *item = &namesakes->items[i];
        bool fits_all = item->player != first && count < MOST_SPELLINGS;
        for (size_t j = 0; j < count && fits_all; j++) {
            fits_all = players_may_be_same(namesakes->players, item->player, spellings[j]);
        }
        if (fits_all) {
            spellings[count++] = item->player;
        }
        item->is_main = fits_all || item->player == first;
        item->is_meant |= item->is_main;
    }
}

/* Marks all if none has the words, and returns the marked one with most games. */
static PlayerId mark_by_words(Namesakes *namesakes, const char *name)
{
    size_t count = players_count(namesakes->players);
    const Namesake *first = NULL;
    for (size_t i = 0; i < count; i++) {
        Namesake *item = &namesakes->items[i];
        Color side = WHITE;
        item->is_meant = player_name_find_side(name, players_name(namesakes->players, item->player),
                                               NULL, &side);
        first = first == NULL && item->is_meant ? item : first;
    }
    for (size_t i = 0; i < count && first == NULL; i++) {
        namesakes->items[i].is_meant = true;
    }
    return first != NULL ? first->player : namesakes->items[0].player;
}

Namesakes namesakes_find(const Players *players, const size_t *games, const char *name)
{
    size_t count = players_count(players);
    Namesakes namesakes = {players, memory_new(count, sizeof(Namesake)),
                           memory_new(count, sizeof(size_t))};
    for (PlayerId player = 0; player < count; player++) {
        namesakes.items[player] = (Namesake){player, games[player], name == NULL, name == NULL};
    }
    qsort(namesakes.items, count, sizeof(Namesake), compare_by_games);
    for (size_t i = 0; i < count; i++) {
        namesakes.places[namesakes.items[i].player] = i;
    }
    if (name != NULL) {
        PlayerId named = 0;
        mark_spellings(&namesakes, players_find(players, name, &named)
                                       ? named
                                       : mark_by_words(&namesakes, name));
    }
    return namesakes;
}

void namesakes_free(Namesakes *namesakes)
{
    free(namesakes->items);
    free(namesakes->places);
}

bool namesakes_is_meant(const Namesakes *namesakes, PlayerId player)
{
    return namesakes->items[namesakes->places[player]].is_meant;
}

typedef enum { KIN_MAIN, KIN_COUNTED, KIN_LEFT_OUT } Kin;

static Kin kin_of(const Namesake *item)
{
    if (item->is_main) {
        return KIN_MAIN;
    }
    return item->is_meant ? KIN_COUNTED : KIN_LEFT_OUT;
}

static bool has_any(const Namesakes *namesakes, Kin kin)
{
    for (size_t i = 0; i < players_count(namesakes->players); i++) {
        if (kin_of(&namesakes->items[i]) == kin) {
            return true;
        }
    }
    return false;
}

static void write_names(const Namesakes *namesakes, Kin kin, Buffer *out)
{
    size_t count = 0;
    for (size_t i = 0; i < players_count(namesakes->players); i++) {
        const Namesake *item = &namesakes->items[i];
        if (kin_of(item) != kin || ++count > MOST_NAMED) {
            continue;
        }
        buffer_add(out, count > 1 ? "; " : "");
        buffer_add(out, players_name(namesakes->players, item->player));
        if (kin != KIN_MAIN) {
            buffer_printf(out, " (%zu)", item->games);
        }
    }
    if (count > MOST_NAMED) {
        buffer_printf(out, "; %zu more", count - MOST_NAMED);
    }
}

void namesakes_write_title(const Namesakes *namesakes, Buffer *out)
{
    write_names(namesakes, KIN_MAIN, out);
    buffer_add(out, has_any(namesakes, KIN_COUNTED) ? " and others" : "");
}

void namesakes_write_warning(const Namesakes *namesakes, Buffer *out)
{
    if (has_any(namesakes, KIN_COUNTED)) {
        buffer_add(out, "the name fits several people, so give more of it; also counted: ");
        write_names(namesakes, KIN_COUNTED, out);
    } else if (has_any(namesakes, KIN_LEFT_OUT)) {
        buffer_add(out, "the name fits others too, who are left out: ");
        write_names(namesakes, KIN_LEFT_OUT, out);
    }
}
