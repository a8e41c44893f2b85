/* Mending one wrong move of a scoresheet. */
#ifndef TABIYA_GAME_REPLACE_H
#define TABIYA_GAME_REPLACE_H

#include "game/line.h"

typedef struct {
    NodeId node;             /* the new move */
    size_t lost_count;       /* the later moves that are now only text */
    NumberedMove first_lost; /* where the move's own line broke, or else one of its variations */
    bool is_line_broken;
    size_t resumed_count; /* the moves that were only text, and are played now */
} Replacement;

/* Puts a legal move in the place of the one at `node`, which is not the root, and plays what
 * followed over again: each move between the same squares, or failing that as it was written.
 * Comments, glyphs and variations go with their moves. A move that cannot be played goes into
 * the comment before it, along with all that hangs on it. Moves that were kept so, or could not
 * be read, are tried again. The old nodes are only unlinked. */
Replacement replace_move(Game *game, NodeId node, Move move, Language language);

#endif
