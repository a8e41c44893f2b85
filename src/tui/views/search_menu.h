/* A menu that narrows as you type: the commands, the settings, or the files of a folder. */
#ifndef TABIYA_TUI_VIEWS_SEARCH_MENU_H
#define TABIYA_TUI_VIEWS_SEARCH_MENU_H

#include "tui/view.h"

extern const View SEARCH_MENU_VIEW;

#endif
