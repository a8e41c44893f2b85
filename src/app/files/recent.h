/* Going back to a recent file. */
#ifndef TABIYA_APP_FILES_RECENT_H
#define TABIYA_APP_FILES_RECENT_H

#include "app/app.h"

/* Adds an item for each, up to `most`. */
void recent_add_items(Menu *menu, size_t most);

/* Call when the program ends. Other files are noted as they leave the board. */
void recent_note_shown(App *app);

#endif
