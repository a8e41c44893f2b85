/* Several moves on one line, as they are read off a scoresheet: "12. Nf3! Nc6 13. d4 1-0". */
#ifndef TABIYA_APP_PLAY_MOVE_RUN_H
#define TABIYA_APP_PLAY_MOVE_RUN_H

#include "app/app.h"

/* Plays a line of one move or more. If any of them is refused, none is played. */
bool move_run_play(App *app, Slice line, Error *error);

/* Whether the text starts with the number of the move to play, and holds only legal moves. */
bool move_run_continues_game(const App *app, Slice text);

#endif
