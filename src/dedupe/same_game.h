/* The rule for when two records are of one game. In doubt they are not. */
#ifndef TABIYA_DEDUPE_SAME_GAME_H
#define TABIYA_DEDUPE_SAME_GAME_H

#include "dedupe/facts.h"

/* Whether a game of so many plies could be a copy of one that begins with them, by length alone. */
bool same_game_allows_cut(size_t plies, size_t full_plies);

/* The line of `copy` must be that of `full`, or a start of it that is allowed. */
bool same_game(const FactTable *table, const Facts *full, const Facts *copy);

/* Whether something that both state shows them to be two games. A vague record can be the same as
 * each of two that conflict. */
bool same_game_conflicts(const FactTable *table, const Facts *a, const Facts *b);

#endif
