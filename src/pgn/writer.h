/* Writes games in PGN's export format. */
#ifndef TABIYA_PGN_WRITER_H
#define TABIYA_PGN_WRITER_H

#include "game/game.h"

/* What to leave out. Zeroed, everything is written. */
typedef struct {
    bool comments;
    bool nags;
    bool variations;
    bool tags; /* those that set the starting position stay, or the moves would mean nothing */
} Omissions;

/* Appends the game and the blank line after it. */
void pgn_write(const Game *game, Omissions omit, Buffer *out);

/* Appends the text of a game that could not be read, with plain line ends and no controls. */
void pgn_copy_through(Slice text, Buffer *out);

#endif
