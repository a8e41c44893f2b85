/* Telling whether a tag names a person. */
#ifndef TABIYA_QUERY_PLAYER_NAME_H
#define TABIYA_QUERY_PLAYER_NAME_H

#include "chess/types.h"
#include <stdbool.h>

/* Whether just one of the players has the words of `name`, in any order, case or accents; and if so
 * which. A player may be NULL. */
bool player_name_find_side(const char *name, const char *white, const char *black, Color *side);

#endif
