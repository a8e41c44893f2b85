/* The game: the board, its players, and the panels beside it. */
#ifndef TABIYA_TUI_VIEWS_GAME_H
#define TABIYA_TUI_VIEWS_GAME_H

#include "app/app.h"
#include "tui/view.h"

extern const View GAME_VIEW;

/* Scrolls the moves down, or up for a negative count. */
void view_game_scroll(App *app, int half_pages);

#endif
