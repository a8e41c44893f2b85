/* The engine's lines, under the moves. */
#ifndef TABIYA_TUI_VIEWS_ANALYSIS_H
#define TABIYA_TUI_VIEWS_ANALYSIS_H

#include "app/app.h"
#include "tui/layout.h"

/* While analysis is on, takes its panel from `*side`. */
void view_analysis_draw(const App *app, const Canvas *canvas, Rect *side);

#endif
