/* A player's games, parted into groups and summed up. */
#ifndef TABIYA_REPORT_GROUPS_H
#define TABIYA_REPORT_GROUPS_H

#include "report/stats.h"

typedef enum {
    BY_NOTHING, /* one group of all the games */
    BY_COLOUR,
    BY_OPENING, /* and by colour */
    BY_SPEED,
    BY_YEAR,
    BY_OPPONENT,
    BY_CLOCK_USE,
} Grouping;

/* A zeroed Mean has no values. */
typedef struct {
    double sum;
    size_t count;
} Mean;

/* Passes over NAN. */
void mean_add(Mean *mean, double value);

/* NAN if it has no values. */
double mean_of(Mean mean);

typedef struct {
    uint32_t key;
    const PlayedGame *game;
} Member;

typedef struct {
    const char *name;      /* borrowed from the Stats; NULL for a year */
    const char *variation; /* the end of the name, if that is a family's and more; or NULL */
    const Member *members;
    size_t count;

    Results results;
    size_t rated_games; /* in which both players had a rating */
    double expected; /* points. An unrated game is expected to go as the player's do on average */
    Mean rating;
    Mean accuracy;
} Group;

typedef struct {
    Grouping by;
    Group *items;
    size_t count;
    Member *members;
} Groups;

/* Openings come White's first, and they and opponents by their number of games. The Stats must last
 * as long. */
Groups groups_make(const Stats *stats, Grouping by);
void groups_free(Groups *groups);

/* One of its games, which tells what they have in common. */
static inline const PlayedGame *group_sample(const Group *group)
{
    return group->members[0].game;
}

/* The points scored, less those expected. */
static inline double group_surplus(const Group *group)
{
    return results_points(&group->results) - group->expected;
}

#endif
