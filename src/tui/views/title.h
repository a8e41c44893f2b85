/* The title bar: the open files, the game's number, and its opening. */
#ifndef TABIYA_TUI_VIEWS_TITLE_H
#define TABIYA_TUI_VIEWS_TITLE_H

#include "app/app.h"
#include "tui/layout.h"

void view_title_draw(const App *app, const Canvas *canvas, const Layout *layout);

#endif
