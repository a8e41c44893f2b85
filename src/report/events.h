/* The tournaments and matches that some games belong to. */
#ifndef TABIYA_REPORT_EVENTS_H
#define TABIYA_REPORT_EVENTS_H

#include "db/database.h"
#include "report/dates.h"
#include "report/players.h"
#include "report/scoring.h"

enum { EVENTS_MOST_GAMES = 2000000 };

#define NO_PLAYER ((PlayerId)UINT32_MAX)

typedef struct {
    GameId id;
    StringId event; /* its name, in `texts` */
    StringId site;  /* "" for none, or for an address, which differs from game to game */
    Range date;
    int round;                     /* 5 for "5.12", and 0 if unknown */
    uint32_t fingerprint;          /* of the whole round and the moves; 0 if either is unknown */
    PlayerId players[COLOR_COUNT]; /* NO_PLAYER for the other side of a bye */
    uint16_t ratings[COLOR_COUNT];
    Scoring scoring;
} Pairing;

typedef struct {
    const Pairing *pairings; /* by date, and then in the order in which they were added */
    size_t count;
    GameId first_game;
    size_t repeats; /* copies of its games, which `pairings` is without */
} Event;

/* A zeroed Events is empty and ready. */
typedef struct {
    Players players;
    StringTable texts;
    Pairing *pairings;
    size_t pairing_count;
    size_t pairing_capacity;
    size_t nameless_games; /* those that do not name two different players are left out */

    Event *items; /* after events_split(), in the order of their first games */
    size_t count;
    size_t capacity;
} Events;

void events_free(Events *events);

/* Ids must rise, and the game must have been read with its comments. Fails past EVENTS_MOST_GAMES.
 */
bool events_add_game(Events *events, GameId id, const Game *game, Error *error);

/* Call after the last game. Games of one name are one event, unless half a year parts them and the
 * rounds do not go on, or they are at sites that have no player in common. */
void events_split(Events *events);

/* Good until the events are freed. */
const char *event_name(const Events *events, const Event *event);
const char *event_site(const Events *events, const Event *event);

void event_write_dates(const Event *event, Buffer *out);

#endif
