/* The position editor's panel, in place of the moves. */
#ifndef TABIYA_TUI_VIEWS_SETUP_H
#define TABIYA_TUI_VIEWS_SETUP_H

#include "app/app.h"
#include "tui/layout.h"

/* For both, the editor must be open. */
void view_setup_draw(const App *app, const Canvas *canvas, const Layout *layout);
void view_setup_draw_keys(const App *app, const Canvas *canvas, const Layout *layout);

#endif
