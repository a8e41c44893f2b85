/* What is kept of each of one player's games, for stats_sheet.h to sum up. */
#ifndef TABIYA_REPORT_STATS_H
#define TABIYA_REPORT_STATS_H

#include "db/database.h"
#include "game/openings.h"
#include "report/dates.h"
#include "report/players.h"
#include "report/scoring.h"
#include "report/speed.h"
#include "review/phase.h"

typedef enum { CLOCK_UNKNOWN, CLOCK_COMFORTABLE, CLOCK_IN_TROUBLE } ClockUse;

/* From the player's side. What is not known is 0, or NAN. */
typedef struct {
    GameId id;
    PlayerId name; /* in `own_names` */
    PlayerId opponent;
    StringId opening;   /* such as "Sicilian" */
    StringId variation; /* such as "Sicilian: Najdorf" */
    Range date;
    uint32_t moment; /* see occasion_moment() */
    uint16_t rating;
    uint16_t opponent_rating;
    Color side;
    Points points;
    Speed speed;
    ClockUse clock_use;
    bool is_lost_on_time;
    float accuracy;
    float phase_accuracy[GAME_PHASE_COUNT];
} PlayedGame;

typedef struct {
    const Openings *openings;
    char *name; /* as it was asked for; NULL for the user, who may have several */
    char *folded_name;

    PlayedGame *games; /* after stats_finish(), in the order in which they were played */
    size_t count;
    size_t capacity;
    Players own_names;
    Players opponents;
    StringTable opening_names;

    /* Games that do not count. */
    size_t unfinished;
    size_t unplayed;
    size_t between_namesakes;

    /* Set by stats_finish(). */
    Buffer title;   /* the player's usual name */
    Buffer warning; /* a message, if the name fits other people too */
} Stats;

/* The openings must last until the last game has been added. */
Stats stats_new(const char *name, const Openings *openings);
void stats_free(Stats *stats);

/* Whether either player has the name. The moves of other games need not be read. */
bool stats_wants(const Stats *stats, const char *white, const char *black);

/* Games must have been read with their comments. The first finds the side by the name. */
void stats_add_by_name(Stats *stats, GameId id, const Game *game);
void stats_add(Stats *stats, GameId id, const Game *game, Color side);

/* Call after the last game. Drops those of people who are not meant: see namesakes.h. */
void stats_finish(Stats *stats);

/* Fails if no game counts. `user` is what to call a player who was not named. */
bool stats_check_games(const Stats *stats, const char *user, Error *error);

static inline bool played_game_is_rated(const PlayedGame *game)
{
    return game->rating > 0 && game->opponent_rating > 0;
}

#endif
