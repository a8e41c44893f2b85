/* What the formats that people read have in common. */
#ifndef TABIYA_PGN_CAPTION_H
#define TABIYA_PGN_CAPTION_H

#include "game/game.h"
#include "pgn/writer.h"

/* In a comment, this asks for a diagram. */
#define DIAGRAM_REQUEST "[#]"

/* "Tal (2700) - Botvinnik". */
void caption_add_players(const Game *game, Buffer *out);

/* The event, the place, the date and the opening, as far as they are known; perhaps nothing. */
void caption_add_details(const Game *game, Buffer *out);

/* "Accuracy: White 91.2%, Black 93.9%", or nothing for a game without a review. */
void caption_add_accuracy(const Game *game, Buffer *out);

/* Whether the annotator asked for a diagram after the move, in a way that is not omitted. */
bool caption_wants_diagram(const Game *game, NodeId node, Omissions omit);

#endif
