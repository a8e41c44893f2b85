/* The open menu, in a box over the rest. */
#ifndef TABIYA_TUI_VIEWS_MENU_H
#define TABIYA_TUI_VIEWS_MENU_H

#include "app/app.h"
#include "tui/layout.h"

void view_menu_draw(const App *app, const Canvas *canvas, const Layout *layout);
void view_menu_press(App *app, Key key);

#endif
