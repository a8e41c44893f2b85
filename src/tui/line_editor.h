/* What the screen's prompt and plain mode share of GNU readline: history and completion. */
#ifndef TABIYA_TUI_LINE_EDITOR_H
#define TABIYA_TUI_LINE_EDITOR_H

#include "app/app.h"

/* Loads the history. Completion reads `app`, which must outlive the editor. */
void line_editor_start(const App *app);

/* What Tab completes: the line as if `command` came before it, or only moves. */
void line_editor_expect(const char *command, bool moves_only);

/* Adds a line to the history, and to its file. */
void line_editor_remember(const char *line);

#endif
