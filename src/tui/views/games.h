/* The game list, over the whole window. */
#ifndef TABIYA_TUI_VIEWS_GAMES_H
#define TABIYA_TUI_VIEWS_GAMES_H

#include "app/app.h"
#include "tui/layout.h"

/* A zeroed GamesView is ready. */
typedef struct {
    size_t first_row;
    Rect rows; /* as last drawn */
} GamesView;

void view_games_draw(GamesView *view, const App *app, const Canvas *canvas, const Layout *layout);
void view_games_draw_keys(const App *app, const Canvas *canvas, const Layout *layout);
void view_games_press(const GamesView *view, App *app, Key key);

/* A click picks the row at that line of the screen, and a second one opens it. */
void view_games_click(const GamesView *view, App *app, int line);

#endif
