/* Working out the standings. Every sum is of quarters, so doubles hold it exactly. */
#include "report/standings.h"

#include <stdlib.h>

#include "base/clamp.h"
#include "base/fold.h"
#include "base/memory.h"

/* The player's index among those of the event. */
static size_t entrant_index(StringTable *indexes, const PlayerId *player)
{
    return intern_bytes(indexes, (Slice){(const char *)player, sizeof *player});
}

/* Gives each entrant a name, and room for their encounters. */
static void list_entrants(Standings *standings, StringTable *indexes, const Events *events,
                          const Event *event)
{
    size_t capacity = 0;
    for (size_t i = 0; i < event->count * COLOR_COUNT; i++) {
        const PlayerId *player = &event->pairings[i / COLOR_COUNT].players[i % COLOR_COUNT];
        if (*player == NO_PLAYER) {
            continue;
        }
        size_t index = entrant_index(indexes, player);
        if (index >= standings->count) {
            standings->entrants =
                memory_grow(standings->entrants, &capacity, ++standings->count, sizeof(Entrant));
            standings->entrants[index] = (Entrant){.name = players_name(&events->players, *player)};
        }
        standings->entrants[index].encounter_count++;
    }

    standings->encounters = memory_new(event->count * COLOR_COUNT, sizeof(Encounter));
    for (size_t i = 0, taken = 0; i < standings->count; i++) {
        standings->entrants[i].encounters = standings->encounters + taken;
        taken += standings->entrants[i].encounter_count;
        standings->entrants[i].encounter_count = 0;
    }
}

static void add_encounter(Entrant *entrant, Encounter encounter)
{
    const Pairing *pairing = encounter.pairing;
    entrant->encounters[entrant->encounter_count++] = encounter;
    entrant->rating = entrant->rating > 0 ? entrant->rating : pairing->ratings[encounter.side];
    entrant->points += encounter_points(&encounter) / 2.0;
    if (pairing->scoring.kind == SCORING_PLAYED) {
        results_add(&entrant->played, encounter_points(&encounter),
                    pairing->ratings[opponent_of(encounter.side)]);
    }
}

static void add_pairing(Standings *standings, StringTable *indexes, const Pairing *pairing)
{
    Entrant *sides[COLOR_COUNT] = {NULL, NULL};
    for (Color side = WHITE; side <= BLACK; side++) {
        if (pairing->players[side] != NO_PLAYER) {
            sides[side] = &standings->entrants[entrant_index(indexes, &pairing->players[side])];
        }
    }
    for (Color side = WHITE; side <= BLACK; side++) {
        if (sides[side] != NULL) {
            add_encounter(sides[side], (Encounter){pairing, side, sides[opponent_of(side)]});
        }
    }
    standings->unfinished_games += pairing->scoring.kind == SCORING_UNFINISHED;
}

/* Returns how many opponents the entrant has met. `meetings` is zeroed room for a count of each. */
static size_t count_meetings(Standings *standings, const Entrant *entrant, size_t *meetings)
{
    size_t opponents = 0;
    for (size_t i = 0; i < entrant->encounter_count; i++) {
        const Entrant *opponent = entrant->encounters[i].opponent;
        size_t count = opponent != NULL ? ++meetings[opponent - standings->entrants] : 0;
        opponents += count == 1;
        standings->most_meetings =
            count > standings->most_meetings ? count : standings->most_meetings;
    }
    for (size_t i = 0; i < entrant->encounter_count; i++) {
        if (entrant->encounters[i].opponent != NULL) {
            meetings[entrant->encounters[i].opponent - standings->entrants] = 0;
        }
    }
    return opponents;
}

static void find_system(Standings *standings)
{
    size_t *meetings = memory_new(standings->count, sizeof(size_t));
    size_t others = standings->count - 1;
    size_t total = 0;
    bool one_met_all = false;
    for (size_t i = 0; i < standings->count; i++) {
        size_t opponents = count_meetings(standings, &standings->entrants[i], meetings);
        one_met_all |= opponents == others;
        total += opponents;
    }
    standings->is_round_robin = one_met_all && 2 * total >= standings->count * others;
    free(meetings);
}

/* In a Swiss, a round that was not played counts as a game against somebody with the same points.
 */
static double opponent_points(const Entrant *entrant, const Encounter *encounter, bool is_swiss)
{
    ScoringKind kind = encounter_kind(encounter);
    if (is_swiss && (kind == SCORING_FORFEIT || kind == SCORING_BYE)) {
        return entrant->points;
    }
    return kind == SCORING_UNFINISHED || kind == SCORING_BYE ? 0 : encounter->opponent->points;
}

static void break_ties(Entrant *entrant, bool is_swiss)
{
    for (size_t i = 0; i < entrant->encounter_count; i++) {
        const Encounter *encounter = &entrant->encounters[i];
        double points = opponent_points(entrant, encounter, is_swiss);
        entrant->buchholz += points;
        entrant->sonneborn_berger += points * encounter_points(encounter) / 2;
    }
}

static int compare_encounters(const void *first, const void *second)
{
    const Pairing *a = ((const Encounter *)first)->pairing;
    const Pairing *b = ((const Encounter *)second)->pairing;
    int order = compare_numbers(a->round, b->round);
    return order != 0 ? order : (a > b) - (a < b);
}

static int compare_in_round_robin(const void *first, const void *second)
{
    const Entrant *a = *(const Entrant *const *)first;
    const Entrant *b = *(const Entrant *const *)second;
    int order = compare_numbers(b->points, a->points);
    order = order != 0 ? order : compare_numbers(b->sonneborn_berger, a->sonneborn_berger);
    order = order != 0 ? order
                       : compare_numbers((double)b->played.counts[POINTS_WIN],
                                         (double)a->played.counts[POINTS_WIN]);
    return order != 0 ? order : fold_compare(a->name, b->name);
}

static int compare_in_swiss(const void *first, const void *second)
{
    const Entrant *a = *(const Entrant *const *)first;
    const Entrant *b = *(const Entrant *const *)second;
    int order = compare_numbers(b->points, a->points);
    order = order != 0 ? order : compare_numbers(b->buchholz, a->buchholz);
    return order != 0 ? order : compare_in_round_robin(first, second);
}

static void rank_entrants(Standings *standings)
{
    standings->ranking = (const Entrant **)memory_new(standings->count, sizeof(Entrant *));
    for (size_t i = 0; i < standings->count; i++) {
        Entrant *entrant = &standings->entrants[i];
        qsort(entrant->encounters, entrant->encounter_count, sizeof(Encounter), compare_encounters);
        break_ties(entrant, !standings->is_round_robin);
        standings->ranking[i] = entrant;
    }
    qsort((void *)standings->ranking, standings->count, sizeof(Entrant *),
          standings->is_round_robin ? compare_in_round_robin : compare_in_swiss);
    for (size_t i = 0; i < standings->count; i++) {
        standings->entrants[standings->ranking[i] - standings->entrants].rank = i + 1;
    }
}

Standings standings_make(const Events *events, const Event *event)
{
    Standings standings = {0};
    StringTable indexes = {0};
    list_entrants(&standings, &indexes, events, event);
    for (size_t i = 0; i < event->count; i++) {
        add_pairing(&standings, &indexes, &event->pairings[i]);
    }
    intern_free(&indexes);
    find_system(&standings);
    rank_entrants(&standings);
    return standings;
}

void standings_free(Standings *standings)
{
    free((void *)standings->ranking);
    free(standings->entrants);
    free(standings->encounters);
}
