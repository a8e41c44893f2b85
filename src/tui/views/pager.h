/* A command's output, such as the help, over the whole window. */
#ifndef TABIYA_TUI_VIEWS_PAGER_H
#define TABIYA_TUI_VIEWS_PAGER_H

#include "app/app.h"
#include "tui/view.h"

extern const View PAGER_VIEW;

/* Opens it, or adds to its text. */
void view_pager_show(App *app, Slice text);

#endif
