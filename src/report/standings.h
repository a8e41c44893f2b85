/* The players of an event in their order, with their games and tie-breaks. */
#ifndef TABIYA_REPORT_STANDINGS_H
#define TABIYA_REPORT_STANDINGS_H

#include "report/events.h"

typedef struct Entrant Entrant;

/* A pairing from one player's side. */
typedef struct {
    const Pairing *pairing;
    Color side;
    const Entrant *opponent; /* NULL for a bye */
} Encounter;

struct Entrant {
    const char *name;
    int rating;            /* the first that the games give, or 0 */
    size_t rank;           /* from 1; no two have the same */
    Encounter *encounters; /* in order of round */
    size_t encounter_count;

    double points;  /* with forfeits and byes */
    Results played; /* without */
    double buchholz;
    double sonneborn_berger;
};

typedef struct {
    const Entrant **ranking;
    size_t count;
    bool is_round_robin;  /* one player has met all the others, and half of the pairs have met */
    size_t most_meetings; /* of any pair */
    size_t unfinished_games;

    Entrant *entrants;
    Encounter *encounters;
} Standings;

/* The events must last as long. */
Standings standings_make(const Events *events, const Event *event);
void standings_free(Standings *standings);

static inline Points encounter_points(const Encounter *encounter)
{
    return encounter->pairing->scoring.points[encounter->side];
}

static inline ScoringKind encounter_kind(const Encounter *encounter)
{
    return encounter->pairing->scoring.kind;
}

#endif
