/* The position editor: the board, with a panel of keys in place of the moves. */
#ifndef TABIYA_TUI_VIEWS_SETUP_H
#define TABIYA_TUI_VIEWS_SETUP_H

#include "tui/view.h"

extern const View SETUP_VIEW;

#endif
