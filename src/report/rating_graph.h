/* A player's rating from game to game, in a few lines of text. */
#ifndef TABIYA_REPORT_RATING_GRAPH_H
#define TABIYA_REPORT_RATING_GRAPH_H

#include "report/stats.h"

/* Each speed has its own rating, so this draws that of the speed with most games. Appends nothing
 * if the rating never changes. */
void rating_graph_write(const Stats *stats, bool is_ascii, Buffer *out);

#endif
