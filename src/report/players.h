/* The players of some games. Names that differ only in case, accents, spacing, punctuation or the
 * order of their words are one player. */
#ifndef TABIYA_REPORT_PLAYERS_H
#define TABIYA_REPORT_PLAYERS_H

#include "base/intern.h"

/* From 0, in order of arrival. */
typedef uint32_t PlayerId;

/* A zeroed Players is empty and ready. */
typedef struct {
    StringTable keys;  /* by player */
    StringTable names; /* by player: the first spelling that was met */
} Players;

void players_free(Players *players);

PlayerId players_add(Players *players, const char *name);
bool players_find(const Players *players, const char *name, PlayerId *player);

static inline size_t players_count(const Players *players)
{
    return players->keys.count;
}

/* Good until the next is added. */
static inline const char *players_name(const Players *players, PlayerId player)
{
    return interned(&players->names, player);
}

/* Whether one name is a short form of the other, as "Tal,M" is of "Mikhail Tal". */
bool players_may_be_same(const Players *players, PlayerId a, PlayerId b);

#endif
