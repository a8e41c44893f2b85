/* A game's summary as a table:
 *
 *                 Accuracy  ?!  ?  ??
 *     White          71.3%   1  -   2
 *       Opening      96.0%   -  -   -
 *       ...
 *     Turning point 23... Qxb2??
 *                   -0.30 to +4.10
 *     Time trouble  31. Kg2?     0:09 */
#ifndef TABIYA_REVIEW_BREAKDOWN_TABLE_H
#define TABIYA_REVIEW_BREAKDOWN_TABLE_H

#include "chess/names.h"
#include "review/breakdown.h"

enum { BREAKDOWN_LABEL_COLUMNS = 14, BREAKDOWN_COLUMNS = 31 };

/* The mistakes in time trouble are cut short if the table would have more than `most_lines`. */
void breakdown_write_table(const Breakdown *breakdown, const Game *game, Language language,
                           size_t most_lines, Buffer *out);

#endif
