/* A mode, such as the position editor, borrows the board for a while. It names the commands that
 * it allows, so that no other can touch the game behind it. */
#ifndef TABIYA_APP_MODE_H
#define TABIYA_APP_MODE_H

#include "app/keymap.h"
#include "base/error.h"
#include "chess/types.h"

typedef struct App App;

/* `arguments` is the rest of the line, trimmed. On failure any edit is rolled back. */
typedef bool CommandHandler(App *app, Slice arguments, Error *error);

typedef struct {
    const char *name;
    CommandHandler *handler; /* NULL for the command's usual one */
} ModeCommand;

typedef struct {
    const char *badge;           /* for the status line */
    const char *refusal;         /* why other commands do not work, and the way out */
    const ModeCommand *commands; /* ends in a NULL name */
    CommandHandler *read_line;   /* takes a line that is no command */
    bool (*take_move)(App *app, Move move, Error *error); /* in place of playing it; or NULL */
    void (*describe)(const App *app, Buffer *out);        /* in place of the state of the game */
} Mode;

/* Fails while there is a mode. */
bool mode_check_none(const App *app, Error *error);

/* Fails if the present mode does not allow the command. If the mode has a handler of its own for
 * it, puts that in `*handler`. */
bool mode_admit(const App *app, const char *command, CommandHandler **handler, Error *error);

#endif
