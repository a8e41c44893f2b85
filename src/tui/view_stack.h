/* Drawing the views, and handing input to the one on top. */
#ifndef TABIYA_TUI_VIEW_STACK_H
#define TABIYA_TUI_VIEW_STACK_H

#include "app/app.h"
#include "tui/view.h"

void views_draw(const App *app, const Canvas *canvas, const Layout *layout);
void views_take_key(App *app, Key key);
void views_take_paste(App *app, Slice text);

/* A click on the name of a key is not acted on: that key is returned for the caller to press. */
Key views_take_mouse(App *app, const Pointer *pointer);

#endif
