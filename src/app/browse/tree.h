/* What other commands need of the opening tree. */
#ifndef TABIYA_APP_BROWSE_TREE_H
#define TABIYA_APP_BROWSE_TREE_H

#include "app/app.h"

/* The keys, while the tree has the focus. */
void tree_move_cursor(App *app, long rows);
bool tree_play_picked(App *app, Error *error);

#endif
