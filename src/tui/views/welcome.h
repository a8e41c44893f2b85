/* The ways to begin, shown where the moves will be until there are any. */
#ifndef TABIYA_TUI_VIEWS_WELCOME_H
#define TABIYA_TUI_VIEWS_WELCOME_H

#include "app/app.h"
#include "tui/draw.h"

/* `rect` is the moves panel. Draws nothing once the user has begun, or if it does not fit. */
void view_welcome_draw(const App *app, const Canvas *canvas, Rect rect);

#endif
