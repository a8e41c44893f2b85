/* The command language, which serves keys, the prompt, the configuration file and plain mode. */
#ifndef TABIYA_APP_COMMAND_H
#define TABIYA_APP_COMMAND_H

#include "app/app.h"

typedef enum {
    GROUP_BOARD,
    GROUP_PLAY,
    GROUP_MOVE_ABOUT,
    GROUP_EDIT,
    GROUP_FILES,
    GROUP_SHOW,
    GROUP_SETTINGS,
} CommandGroup;

enum { COMMAND_GROUP_COUNT = GROUP_SETTINGS + 1 };

typedef enum {
    EDITS = 1 << 0, /* refused in a game that could not be read */
    SCREEN_ONLY = 1 << 1,
    KEEPS_PLAYING = 1 << 2, /* does not stop autoplay */
    GIVES_HELP = 1 << 10,   /* refused in every file while the user has a game running online */

    /* Where else it may run. A mode refuses the rest, so that none can touch the game behind it. */
    IN_SETUP = 1 << 3,
    IN_TRAINING = 1 << 4,
    IN_ONLINE_GAME = 1 << 9,
    ONLY_LOOKS = IN_TRAINING | IN_ONLINE_GAME,
    IN_ANY_MODE = IN_SETUP | ONLY_LOOKS,
    IN_LIST = 1 << 5,     /* by its key, while the list of games covers the board */
    CLOSES_LIST = 1 << 6, /* there its key closes the list instead */
    IN_TABIYARC = 1 << 7,

    OVERRIDES = 1 << 8, /* the row only gives another command a handler for a mode */
} CommandFlag;

/* `arguments` is the rest of the line, trimmed. On failure any edit is rolled back. */
typedef bool CommandHandler(App *app, Slice arguments, Error *error);

/* A row of a feature's table, which ends in a row of zeros. */
struct Command {
    const char *name;
    const char *usage; /* declares its arguments: see app/usage.h */
    const char *keys;  /* the default keys, with spaces between them */
    CommandGroup group;
    unsigned flags;
    CommandHandler *handler;
    const char *help;
};

/* A mode, such as the position editor, borrows the board for a while. */
struct Mode {
    CommandFlag flag;                 /* of the commands that run in it */
    const char *badge;                /* for the status line */
    const char *refusal;              /* why other commands do not work, and the way out */
    CommandHandler *read_line;        /* takes a line that is no command */
    bool (*press)(App *app, Key key); /* true if it has its own use for the key; or NULL */
    bool (*take_move)(App *app, Move move, Error *error); /* in place of playing it; or NULL */
    bool (*awaits_opponent)(const App *app);              /* so a move is a premove; or NULL */
    void (*describe)(const App *app, Buffer *out);        /* in place of the state of the game */
};

/* Fails while there is a mode. */
bool mode_check_none(const App *app, Error *error);

/* Takes in the tables, up to a NULL, and binds their default keys. */
void commands_register(App *app, const Command *const *tables);

const char *command_group_name(CommandGroup group);

/* NULL if there is none. Knows vi's short forms. */
const Command *command_named(const App *app, Slice name);

/* For one handler to use another: no mode interferes, and nothing is committed. */
bool command_call(App *app, const char *name, Slice arguments, Error *error);

/* Ends an error about a word that is no command with the one that may have been meant. */
void command_add_advice(const App *app, Slice unknown, Error *error);

/* Runs a command, or plays a move. A blank line, or one that starts with '#', does nothing. */
bool command_run(App *app, const char *line, Error *error);

/* The same for a person: a failure becomes the message. */
bool command_try(App *app, const char *line);

/* For a line that was still being typed when the program had to end, or its game lost the board. A
 * comment is stored as far as it goes, and then this returns true. Half of any other line could do
 * harm, and is not run. */
bool command_keep_draft(App *app, const char *line);

/* Closes the menu, and runs the item with that index. */
void command_choose(App *app, size_t index);

/* If the key is Left or Right and the menu's selected item has a value, changes that value. */
bool command_adjust(App *app, Key key);

/* Whether a move can begin with the key, in the current language. */
bool command_key_starts_move(const App *app, Key key);

/* Runs the key's binding, or starts typing a move with it. */
void command_press(App *app, Key key);

#endif
