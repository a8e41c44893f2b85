/* Telling whether a tag names a person. */
#ifndef TABIYA_QUERY_PLAYER_NAME_H
#define TABIYA_QUERY_PLAYER_NAME_H

#include <stdbool.h>

#include "chess/types.h"

/* A tag may split the start of a surname, as in "De Vries", but has this many of its last letters
 * in a row. The prefilter relies on that. */
enum { NAME_UNBROKEN_LETTERS = 4 };

/* Whether `tag` holds the folded `name`, or spells that name another way: with other spacing, with
 * the first name first or last, or with initials. */
bool player_name_matches(const char *name, const char *tag);

static inline bool name_is_gap(char c)
{
    return c == ' ' || c == ',' || c == '.' || c == '-' || c == '\'';
}

/* Whether just one of the players has the words of `name`, in any order, case or accents; and if so
 * which. A player may be NULL. */
bool player_name_find_side(const char *name, const char *white, const char *black, Color *side);

#endif
