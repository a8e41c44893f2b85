/* What the screen's prompt and plain mode share of GNU readline: history and completion. */
#ifndef TABIYA_TERM_LINE_EDITOR_H
#define TABIYA_TERM_LINE_EDITOR_H

#include "app/app.h"

/* Loads the history. Completion reads `app`, which must outlive the editor. */
void line_editor_start(App *app);
void line_editor_stop(void);

/* The next line is read as if `command` came before it: Tab completes it so, and the history holds
 * what followed that command before. With `moves_only`, Tab offers nothing but moves. */
void line_editor_expect(const char *command, bool moves_only);

/* Adds a line to the history, and to its file. */
void line_editor_remember(const char *line);

/* Before a tick, tells the app how far the user has got. `is_open` is false if no line is read. */
void line_editor_report(App *app, bool is_open);

/* Call when a line is entered. Fails if the game that it was typed for has lost the board. */
bool line_editor_check_line(Error *error);

/* Hands the unfinished line, after `command`, to command_keep_draft(). */
void line_editor_keep_draft(App *app, const char *command);

#endif
