/* What the formats for people call a game. All of it is plain text, which the caller escapes. */
#ifndef TABIYA_EXPORT_HEADINGS_H
#define TABIYA_EXPORT_HEADINGS_H

#include "game/game.h"

/* "Tal (2700) - Botvinnik". */
void headings_add_players(const Game *game, Buffer *out);

/* For plain text: the event, the place, the date and the opening, as far as they are known. */
void headings_add_details(const Game *game, Buffer *out);

/* For a page: the players, or else the name of the study's chapter or of the event. Never empty. */
void headings_add_title(const Game *game, Buffer *out);

/* "Moscow, round 6, 1960.03.26, E69, annotated by Tal": what is known and is not in the title. */
void headings_add_subtitle(const Game *game, Buffer *out);

/* "Accuracy: White 91.2%, Black 93.9%", or nothing for a game without a review. */
void headings_add_accuracy(const Game *game, Buffer *out);

#endif
