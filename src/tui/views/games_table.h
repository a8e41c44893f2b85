/* The rows and the status line of the game list. */
#ifndef TABIYA_TUI_VIEWS_GAMES_TABLE_H
#define TABIYA_TUI_VIEWS_GAMES_TABLE_H

#include "app/app.h"
#include "tui/layout.h"

/* A zeroed GamesView is ready. */
typedef struct {
    size_t first_row;
    Rect rows; /* as last drawn */
} GamesView;

void view_games_draw(GamesView *view, const App *app, const Canvas *canvas, const Layout *layout);

#endif
