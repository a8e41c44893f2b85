/* The open menu, in a box over the rest. */
#ifndef TABIYA_TUI_VIEWS_MENU_H
#define TABIYA_TUI_VIEWS_MENU_H

#include "tui/view.h"

extern const View MENU_VIEW;

#endif
