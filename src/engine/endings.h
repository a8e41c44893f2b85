/* The engine's use of tablebases. In a position that they hold, it searches only the moves that
 * they rate best. With more men, the search looks up the endings that it reaches. */
#ifndef TABIYA_ENGINE_ENDINGS_H
#define TABIYA_ENGINE_ENDINGS_H

#include "base/error.h"
#include "engine/think.h"

/* NULL on failure. */
Endings *endings_open(const char *folders, Error *error);

/* Takes NULL too. */
void endings_close(Endings *endings);

/* Call before think(), which it may narrow the limits of. With NULL that will use no tables. */
void endings_prepare(Endings *endings, Search *search, ThinkLimits *limits);

/* Gives the root's candidates the scores and the order that the tables say. Takes NULL too. */
void endings_correct(const Endings *endings, ThinkResult *result);

/* The score at `ply`, if that is where a capture or pawn move has reached a known ending. */
bool endings_look_up(Search *search, int ply, int *score);

/* As tablebases_take_warning(). */
bool endings_take_warning(Endings *endings, Error *warning);

#endif
