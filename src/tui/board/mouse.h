/* The mouse on the board. The left button moves pieces, by two clicks or by dragging, and the
 * right one draws arrows and marks. It works the cursor, so it can do only what the keys can. */
#ifndef TABIYA_TUI_BOARD_MOUSE_H
#define TABIYA_TUI_BOARD_MOUSE_H

#include "app/app.h"
#include "tui/view.h"

void board_use_mouse(App *app, const Pointer *pointer);

#endif
