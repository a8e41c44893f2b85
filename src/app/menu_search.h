/* Narrowing a menu by what is typed. */
#ifndef TABIYA_APP_MENU_SEARCH_H
#define TABIYA_APP_MENU_SEARCH_H

#include "app/app.h"

/* Whether the item has every word that was typed, in its label, help, note or group. */
bool menu_search_shows(const Menu *menu, size_t index);

/* Goes over that many of the items that are shown, as far as there are any. */
void menu_search_move(Menu *menu, int items);

/* Sets what has been typed, and selects the item that fits it best. */
void menu_search_type(App *app, Slice text);

/* Runs the selected item, or opens the path that was typed if no item fits it. */
void menu_search_choose(App *app);

/* Completes a path with the selected item. */
void menu_search_complete(App *app);

/* As command_adjust(), and keeps what was typed unless that turns to another table. */
void menu_search_adjust(App *app, Key key);

#endif
