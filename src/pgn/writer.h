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

    /* Without these the text is no longer standard PGN. */
    bool move_numbers;
    bool checks;
    bool results; /* after the moves; the tag stays */
} Omissions;

enum { PGN_LINE_WIDTH = 79 };

/* Appends the game and the blank line after it. */
void pgn_write(const Game *game, Omissions omit, Buffer *out);

/* The same with lines of up to `width` bytes, unless one word is longer. */
void pgn_write_wrapped(const Game *game, Omissions omit, size_t width, Buffer *out);

/* Appends the text of a game that could not be read, with plain line ends and no controls. */
void pgn_copy_through(Slice text, Buffer *out);

#endif
