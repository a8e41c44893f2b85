/* King and pawn against king, solved. The table is made on first use, so keep to one thread. */
#ifndef TABIYA_TRAIN_KPK_H
#define TABIYA_TRAIN_KPK_H

#include "chess/position.h"

enum { KPK_DRAW = UINT8_MAX };

/* Whether those three are all that is on the board. */
bool kpk_applies(const Position *position);

/* How many plies it takes to promote safely against the best defence, or KPK_DRAW. */
int kpk_plies(const Position *position);

#endif
