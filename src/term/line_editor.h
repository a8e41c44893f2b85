/* What the screen's prompt and plain mode share of GNU readline: history and completion. */
#ifndef TABIYA_TERM_LINE_EDITOR_H
#define TABIYA_TERM_LINE_EDITOR_H

#include "app/app.h"

/* Loads the history. Completion reads `app`, which must outlive the editor. */
void line_editor_start(const App *app);
void line_editor_stop(void);

/* The next line is read as if `command` came before it: Tab completes it so, and the history holds
 * what followed that command before. With `moves_only`, Tab offers nothing but moves. */
void line_editor_expect(const char *command, bool moves_only);

/* Adds a line to the history, and to its file. */
void line_editor_remember(const char *line);

/* Hands the unfinished line, after `command`, to command_keep_draft(). */
void line_editor_keep_draft(App *app, const char *command);

#endif
