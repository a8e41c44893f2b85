/* King and pawn against king, solved. The table is made on first use, so keep to one thread. */
#ifndef TABIYA_TRAIN_KPK_H
#define TABIYA_TRAIN_KPK_H

#include "chess/position.h"
#include "train/bare_king.h"

/* Whether those three are all that is on the board. */
bool kpk_applies(const Position *position);

/* How many plies it takes to promote safely against the best defence, or NEVER_WON. */
int kpk_plies(const Position *position);

#endif
