/* Editing text in the user's own editor: $VISUAL, or else $EDITOR, or else vi. */
#ifndef TABIYA_APP_EDIT_EXTERNAL_EDITOR_H
#define TABIYA_APP_EDIT_EXTERNAL_EDITOR_H

#include "app/app.h"

/* Lends the terminal to the editor and waits. On success `*text` is what was saved, and is fit to
 * be stored in a game. On failure it is unchanged; if the editor did save something, that file is
 * kept, and the error names it. */
bool editor_edit(const App *app, Buffer *text, Error *error);

#endif
