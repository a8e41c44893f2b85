/* Text that is pasted into the window: a FEN, or games. It is only ever read as those. */
#ifndef TABIYA_APP_EDIT_PASTE_H
#define TABIYA_APP_EDIT_PASTE_H

#include "app/app.h"

/* Whether a line at a prompt is meant as a position or games, and not as a command or a move. */
bool paste_looks_like_games(Slice line);

/* Adds what the text holds to the open file, as one step of undo, and says how that went. */
void paste_text(App *app, Slice text);

/* Has the front end put the position on the clipboard. */
void paste_copy_fen(App *app, const Position *position);

#endif
