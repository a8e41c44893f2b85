/* The list of games. */
#ifndef TABIYA_APP_BROWSE_LIST_H
#define TABIYA_APP_BROWSE_LIST_H

#include "app/app.h"

/* Opens it on the screen, or else prints it. */
bool list_show(App *app, Error *error);

/* Shows again what a list of some games was opened from. */
typedef void ListOrigin(App *app);

/* The same for just those games of the shown file, which it takes over. */
bool list_show_games(App *app, IdSet games, const char *title, ListOrigin *origin, Error *error);

/* Closes it, and returns to its origin if it has one. */
void list_go_back(App *app);

/* Closes it, and makes it the list of the shown file's games again, with only its filter. */
void list_close(App *app);

/* The same, but the games of a report's row stay chosen, for the tree. */
void list_hide(App *app);

/* Whether it shows the games behind a position of the tree. */
bool list_is_from_tree(const App *app);

#endif
