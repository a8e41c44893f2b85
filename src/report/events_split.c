/* Parting games into events. A name comes back every year, and a site may change between rounds. */
#include "report/events.h"

#include <stdlib.h>

#include "base/calendar.h"
#include "base/clamp.h"
#include "base/memory.h"

enum { LONGEST_PAUSE_DAYS = 183 };

static int compare_by_date(const void *first, const void *second)
{
    const Pairing *a = first;
    const Pairing *b = second;
    int order = compare_numbers(a->event, b->event);
    order = order != 0 ? order : compare_numbers(a->date.least, b->date.least);
    return order != 0 ? order : compare_numbers(a->id, b->id);
}

static int compare_by_site(const void *first, const void *second)
{
    int order = compare_numbers(((const Pairing *)first)->site, ((const Pairing *)second)->site);
    return order != 0 ? order : compare_by_date(first, second);
}

/* Two years that are known only as years are taken to be far apart. */
static bool follows_closely(const Pairing *before, const Pairing *next)
{
    if (before->event != next->event) {
        return false;
    }
    return before->date.least == 0 || next->date.least <= before->date.most ||
           calendar_day_of(next->date.most) - calendar_day_of(before->date.least) <=
               LONGEST_PAUSE_DAYS;
}

/* Games of one name, with no long pause between them. */
typedef struct {
    size_t end;
    Range rounds;
} Run;

static Run run_from(const Events *events, size_t first)
{
    const Pairing *pairings = events->pairings;
    Run run = {first + 1, {pairings[first].round, pairings[first].round}};
    for (; run.end < events->pairing_count &&
           follows_closely(&pairings[run.end - 1], &pairings[run.end]);
         run.end++) {
        run.rounds.least = smaller(run.rounds.least, pairings[run.end].round);
        run.rounds.most = larger(run.rounds.most, pairings[run.end].round);
    }
    return run;
}

/* An event may go on with its next round in the next year, as Hastings does. */
static size_t end_of_edition(const Events *events, size_t first)
{
    Run run = run_from(events, first);
    if (run.end == events->pairing_count) {
        return run.end;
    }
    const Pairing *last = &events->pairings[run.end - 1];
    const Pairing *next = &events->pairings[run.end];
    Run sequel = run_from(events, run.end);
    bool goes_on = next->event == last->event && run.rounds.most > 0 &&
                   sequel.rounds.least - 1 == run.rounds.most &&
                   date_year(next->date) - date_year(last->date) <= 1;
    return goes_on ? sequel.end : run.end;
}

/* Sets of sites, as trees. The arrays serve for one run of games after another. */
typedef struct {
    StringId *parents;      /* by site */
    StringId *player_sites; /* by player: one at which they played */
} Sites;

static StringId root_of(Sites *sites, StringId site)
{
    while (sites->parents[site] != site) {
        sites->parents[site] = sites->parents[sites->parents[site]];
        site = sites->parents[site];
    }
    return site;
}

static void join(Sites *sites, StringId a, StringId b)
{
    StringId first = root_of(sites, a);
    StringId second = root_of(sites, b);
    sites->parents[first > second ? first : second] = first < second ? first : second;
}

/* Gives one name to all the sites that players link. */
static void unite_sites(Sites *sites, Pairing *run, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sites->parents[run[i].site] = run[i].site;
        for (Color side = WHITE; side <= BLACK; side++) {
            if (run[i].players[side] != NO_PLAYER) {
                sites->player_sites[run[i].players[side]] = run[i].site;
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        for (Color side = WHITE; side <= BLACK; side++) {
            if (run[i].players[side] != NO_PLAYER) {
                join(sites, run[i].site, sites->player_sites[run[i].players[side]]);
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        run[i].site = root_of(sites, run[i].site);
    }
}

static bool is_repeat(StringTable *seen, const Pairing *pairing)
{
    const uint32_t key[] = {pairing->players[WHITE], pairing->players[BLACK], pairing->fingerprint,
                            (uint32_t)pairing->date.least};
    return pairing->fingerprint != 0 &&
           !intern_is_new(seen, (Slice){(const char *)key, sizeof key});
}

static void add_event(Events *events, Pairing *pairings, size_t count)
{
    Event event = {pairings, .first_game = pairings[0].id};
    StringTable seen = {0};
    for (size_t i = 0; i < count; i++) {
        event.first_game = pairings[i].id < event.first_game ? pairings[i].id : event.first_game;
        if (!is_repeat(&seen, &pairings[i])) {
            pairings[event.count++] = pairings[i];
        }
    }
    intern_free(&seen);
    event.repeats = count - event.count;
    events->items = memory_grow(events->items, &events->capacity, events->count + 1, sizeof event);
    events->items[events->count++] = event;
}

static void split_by_site(Events *events, Sites *sites, Pairing *run, size_t count)
{
    unite_sites(sites, run, count);
    qsort(run, count, sizeof(Pairing), compare_by_site);
    for (size_t first = 0, end = 1; end <= count; end++) {
        if (end == count || run[end].site != run[first].site) {
            add_event(events, run + first, end - first);
            first = end;
        }
    }
}

static int compare_events(const void *first, const void *second)
{
    return compare_numbers(((const Event *)first)->first_game, ((const Event *)second)->first_game);
}

void events_split(Events *events)
{
    Pairing *pairings = events->pairings;
    size_t count = events->pairing_count;
    if (count == 0) {
        return;
    }
    Sites sites = {memory_new(events->texts.count, sizeof(StringId)),
                   memory_new(players_count(&events->players), sizeof(StringId))};
    qsort(pairings, count, sizeof(Pairing), compare_by_date);
    for (size_t first = 0, end = 0; first < count; first = end) {
        end = end_of_edition(events, first);
        split_by_site(events, &sites, pairings + first, end - first);
    }
    qsort(events->items, events->count, sizeof(Event), compare_events);
    free(sites.parents);
    free(sites.player_sites);
}
