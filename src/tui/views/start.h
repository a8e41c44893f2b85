/* The start page, shown where the moves will be until there are any. It takes the arrows and Enter
 * while the moves have the focus. */
#ifndef TABIYA_TUI_VIEWS_START_H
#define TABIYA_TUI_VIEWS_START_H

#include "app/app.h"
#include "tui/view.h"

/* False, with nothing drawn, once the user has begun or if it does not fit. */
bool view_start_draw(const App *app, const Canvas *canvas, Rect rect);

/* False unless it has the focus. */
bool view_start_draw_keys(const App *app, const Canvas *canvas, const Layout *layout);

/* Each says whether it took the input. */
bool view_start_press(App *app, Key key);
bool view_start_click(App *app, const Pointer *pointer);

#endif
