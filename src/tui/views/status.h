/* The status line, and the line of keys that matter now. */
#ifndef TABIYA_TUI_VIEWS_STATUS_H
#define TABIYA_TUI_VIEWS_STATUS_H

#include "app/app.h"
#include "tui/layout.h"

/* The focus, and the message or else the state of the game. */
void view_status_draw(const App *app, const Canvas *canvas, const Layout *layout);

/* The message alone, and how many rows it takes: it may need the row above too. */
void view_message_draw(const App *app, const Canvas *canvas, const Layout *layout,
                       const char *badge);
int view_message_rows(const App *app, const Layout *layout, const char *badge);

/* How far a long command has come, in the place of the keys. */
void view_progress_draw(const Canvas *canvas, const Layout *layout, const char *job, int percent);

/* The keys of the board or the moves, as they are bound. */
void view_keys_draw(const App *app, const Canvas *canvas, const Layout *layout);

/* Writes a key and what it does, if there is room for both. A click on them presses the key. */
void view_key_hint(Pen *pen, const char *key, const char *action);

/* The same for the key that is bound to the command, if there is one. */
void view_bound_key_hint(const App *app, Pen *pen, const char *command, const char *action);

/* Such as " BOARD ". */
const char *view_status_badge(const App *app);

#endif
