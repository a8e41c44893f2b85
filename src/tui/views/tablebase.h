/* The tablebases' part of the analysis: the moves that win, draw and lose. */
#ifndef TABIYA_TUI_VIEWS_TABLEBASE_H
#define TABIYA_TUI_VIEWS_TABLEBASE_H

#include "app/app.h"
#include "tui/layout.h"

/* Takes its rows from the foot of `side`, if the position is in the tables. */
void view_tablebase_draw(const App *app, const Canvas *canvas, Rect *side);

#endif
