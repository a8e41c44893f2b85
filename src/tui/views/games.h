/* The game list, over the whole window. */
#ifndef TABIYA_TUI_VIEWS_GAMES_H
#define TABIYA_TUI_VIEWS_GAMES_H

#include "tui/view.h"

extern const View GAMES_VIEW;

#endif
