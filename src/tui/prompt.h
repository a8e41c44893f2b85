/* GNU readline inside the screen. It is fed keys and never touches the terminal: the line is
 * drawn from its buffer. */
#ifndef TABIYA_TUI_PROMPT_H
#define TABIYA_TUI_PROMPT_H

#include "app/app.h"
#include "tui/layout.h"
#include "tui/view.h"

extern const View PROMPT_VIEW;

void prompt_start(App *app);
void prompt_stop(void);

bool prompt_is_open(void);

/* Opens the prompt for the app's question, which is taken. */
void prompt_open(App *app);

/* Whether that key with Alt is one that edits a line. */
bool prompt_edits_with_alt(Key key);

/* The same, and the prompt is open with a line to edit. */
bool prompt_wants_alt(Key key);

/* Keeps a comment that is being typed, when the program has to end. */
void prompt_keep_draft(App *app);

/* The rows that the open prompt takes. */
int prompt_height(const Layout *layout);

/* Returns where the terminal's cursor belongs. */
Pen prompt_draw(const Canvas *canvas, const Layout *layout);

#endif
