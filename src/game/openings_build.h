/* Filling a table of openings, for the two sources of one: the built-in rows and TSV files. */
#ifndef TABIYA_GAME_OPENINGS_BUILD_H
#define TABIYA_GAME_OPENINGS_BUILD_H

#include "game/openings.h"

Openings *openings_new(void);
size_t openings_count(const Openings *openings);

/* Names the position after `moves`, which may be numbered, unless it has a name already. The text
 * is copied. Fails if the moves are missing or cannot be played. */
bool openings_add(Openings *openings, Slice eco, Slice name, Slice moves, Error *error);

#endif
