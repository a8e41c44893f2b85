/* What the formats that people read have in common. */
#ifndef TABIYA_EXPORT_CAPTION_H
#define TABIYA_EXPORT_CAPTION_H

#include "game/game.h"

/* "Tal (2700) - Botvinnik". */
void caption_add_players(const Game *game, Buffer *out);

/* The event, the place, the date and the opening, as far as they are known; perhaps nothing. */
void caption_add_details(const Game *game, Buffer *out);

/* "Accuracy: White 91.2%, Black 93.9%", or nothing for a game without a review. */
void caption_add_accuracy(const Game *game, Buffer *out);

/* A comment for reading: without its commands, and without the marks that ask for a diagram.
 * Returns whether it had such a mark. */
bool caption_add_prose(const char *comment, Buffer *out);

#endif
