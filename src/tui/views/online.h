/* The panel above the moves during the user's game on Lichess: what is offered, and the chat. */
#ifndef TABIYA_TUI_VIEWS_ONLINE_H
#define TABIYA_TUI_VIEWS_ONLINE_H

#include "app/app.h"
#include "tui/layout.h"

/* Takes its rows from the top of `*side`, if it has anything to show. */
void view_online_draw(const App *app, const Canvas *canvas, Rect *side);

#endif
