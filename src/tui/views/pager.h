/* A command's output, such as the help, over the whole window. */
#ifndef TABIYA_TUI_VIEWS_PAGER_H
#define TABIYA_TUI_VIEWS_PAGER_H

#include "app/keymap.h"
#include "tui/layout.h"

/* Open while it has text. A zeroed Pager is closed. */
typedef struct {
    Buffer text;
    int first_row;
    int pages_to_turn; /* in the next frame, which knows how long a page is */
} Pager;

void view_pager_draw(Pager *pager, const Canvas *canvas, const Layout *layout);
void view_pager_press(Pager *pager, Key key);

#endif
