/* When a game was played: the date, the round and the time of day. */
#ifndef TABIYA_QUERY_OCCASION_H
#define TABIYA_QUERY_OCCASION_H

#include "game/game.h"
#include "query/tag_value.h"

/* Appends a text that strcmp() puts in the order of rounds: 1, 1.2, 1.10, 2, Final. It is empty for
 * a round that is not known. */
void occasion_add_round(Buffer *out, const char *round);

/* The days, as YYYYMMDD, that its Date or else its UTCDate may stand for; zeroed if it has none. */
Range occasion_days(const Game *game);

/* Seconds since midnight, from the first of UTCTime, Time, StartTime and EndTime that tells. */
bool occasion_time_of_day(const Game *game, int *seconds);

/* A number that rises with that time, and with the day of UTCDate or else Date. So a local day
 * that spans midnight in UTC stays in order. 0 if the game has no time. */
uint32_t occasion_moment(const Game *game);

#endif
