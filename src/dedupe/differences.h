/* Telling a person how two copies of a game differ. */
#ifndef TABIYA_DEDUPE_DIFFERENCES_H
#define TABIYA_DEDUPE_DIFFERENCES_H

#include "chess/names.h"
#include "game/game.h"

/* Appends a line for each difference, such as "Round: ? | 3", each after a '\n'. A brief list is
 * cut to fit a dialog. Returns how many there are in all. */
size_t differences_add(Buffer *out, const Game *left, const Game *right, Language language,
                       bool is_brief);

#endif
