/* Building a game from the positions that a stream reports. Each of these needs the cursor to be in
 * a game. */
#ifndef TABIYA_ONLINE_WATCH_POSITIONS_H
#define TABIYA_ONLINE_WATCH_POSITIONS_H

#include "online/watch/bridge.h"
#include "online/watch/coverage.h"

/* The first position of a stream, which may be anywhere in the game. If no moves can be found that
 * lead there, the rest becomes a game of its own. */
void positions_resume(Coverage *coverage, const Sighting *sighting);

/* Any later one. Fails if neither a few legal moves nor a takeback explain it. */
bool positions_follow(Coverage *coverage, const Sighting *sighting, Error *error);

/* The times at the cursor. */
void positions_set_times(Coverage *coverage, const Milliseconds left[COLOR_COUNT]);

#endif
