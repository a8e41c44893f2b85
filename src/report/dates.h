/* When a game was played. */
#ifndef TABIYA_REPORT_DATES_H
#define TABIYA_REPORT_DATES_H

#include "game/game.h"
#include "query/tag_value.h"

/* The days, as YYYYMMDD, that its Date or else its UTCDate may stand for; zeroed if it has none. */
Range date_of_game(const Game *game);

int date_year(Range date);

/* Appends as much as is known of two dates, in order: "1953", or "2019.01.22 to 2019.01.31". */
void date_write_span(Range first, Range last, Buffer *out);

#endif
