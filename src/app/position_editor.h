/* The position editor: a mode in which the board shows a Setup, until that becomes a new game. */
#ifndef TABIYA_APP_POSITION_EDITOR_H
#define TABIYA_APP_POSITION_EDITOR_H

#include "app/keymap.h"
#include "chess/setup.h"

typedef struct App App;

/* A zeroed PositionEditor is closed. */
typedef struct {
    Setup *versions; /* the last is on the board, and the others are for undo */
    size_t count;
    size_t capacity;
} PositionEditor;

void position_editor_free(PositionEditor *editor);

/* What is being set up, or NULL while the editor is closed. */
const Setup *position_editor_setup(const App *app);

/* Picks up the piece at the cursor, or puts the one in hand down there. */
void position_editor_select(App *app);

/* Says whether the editor is open and has a use of its own for the key. */
bool position_editor_press(App *app, Key key);

#endif
