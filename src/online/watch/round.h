/* The stream of a broadcast round: PGN, with a whole game again whenever it changes. */
#ifndef TABIYA_ONLINE_WATCH_ROUND_H
#define TABIYA_ONLINE_WATCH_ROUND_H

#include "online/watch/coverage.h"

NewsVerdict round_take_line(Coverage *coverage, Slice line, Error *error);

/* Drops a game of which only a part has come. */
void round_drop_partial(PartialGame *partial);

#endif
