/* Bishop and knight against a bare king, solved, since a short search may not mate within fifty
 * moves. The table takes 16 MiB and a moment to make on first use, so keep to one thread. */
#ifndef TABIYA_TRAIN_KBNK_H
#define TABIYA_TRAIN_KBNK_H

#include "chess/position.h"
#include "train/bare_king.h"

/* Whether that is all that is on the board. */
bool kbnk_applies(const Position *position);

/* How many plies it takes to mate against the best defence, or NEVER_WON. */
int kbnk_plies(const Position *position);

#endif
