/* Which game this is, whose, and from when, by the tags that the sites give it. */
#ifndef TABIYA_ONLINE_FETCH_IDENTITY_H
#define TABIYA_ONLINE_FETCH_IDENTITY_H

#include "game/game.h"
#include "online/fetch/source.h"

/* Seconds since 1970 in UTC, or 0 for none. */
typedef int64_t Timestamp;

enum { SECONDS_IN_HOUR = 3600, SECONDS_IN_DAY = 24 * SECONDS_IN_HOUR };

/* A checksum that is the same for two copies of a game, however they are annotated. */
typedef uint64_t GameKey;

/* Whether its tags alone give its key, so that its moves need not be read. */
bool identity_is_in_tags(const Game *game);
GameKey identity_key(const Game *game);

/* Whether it was played on the site of that source, which is a player. */
bool identity_is_from_site(const Game *game, const Source *player);

/* The time by which its site lists it: its start on Lichess, and its end on chess.com. */
Timestamp identity_time(const Game *game);

bool identity_is_running(const Game *game);

/* The start of a year, month or day, such as 2024-03. */
bool timestamp_parse(Slice date, Timestamp *time);

#endif
