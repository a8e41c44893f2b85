/* Knowing a game again, in whatever file and with whatever annotations. */
#ifndef TABIYA_TRAIN_FINGERPRINT_H
#define TABIYA_TRAIN_FINGERPRINT_H

#include "game/game.h"

/* From its main line and its date. The progress stores these, so the formula is part of its format.
 */
uint64_t game_fingerprint(const Game *game);

#endif
