/* Training's panel, with the task, the progress and the score; and its keys. */
#ifndef TABIYA_TUI_VIEWS_TRAINING_H
#define TABIYA_TUI_VIEWS_TRAINING_H

#include "app/app.h"
#include "tui/layout.h"

/* While training runs, takes its rows from the top of `*side`. */
void view_training_draw(const App *app, const Canvas *canvas, Rect *side);

void view_training_draw_keys(const App *app, const Canvas *canvas, const Layout *layout);

#endif
