/* The line above the board and the line below: who plays that side, and what they have taken. */
#ifndef TABIYA_TUI_VIEWS_PLAYERS_H
#define TABIYA_TUI_VIEWS_PLAYERS_H

#include "app/app.h"
#include "tui/layout.h"

void view_players_draw(const App *app, const Canvas *canvas, const Layout *layout);

#endif
