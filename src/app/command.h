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
} CommandFlag;

typedef struct {
    const char *name;
    const char *arguments; /* as help shows them; "" if it takes none. Completion reads them too */
    const char *keys;      /* the default keys, parted by spaces */
    CommandGroup group;
    unsigned flags;
    CommandHandler *handler;
    const char *help;
} Command;

extern const Command COMMANDS[];
extern const size_t COMMAND_COUNT;

const char *command_group_name(CommandGroup group);

/* NULL if there is none. Knows vi's short forms. */
const Command *command_named(Slice name);

/* Ends an error about a word that is no command with the one that may have been meant. */
void command_add_advice(Slice unknown, Error *error);

/* Runs a command, or plays a move. A blank line, or one that starts with '#', does nothing. */
bool command_run(App *app, const char *line, Error *error);

/* The same for a person: a failure becomes the message. */
bool command_try(App *app, const char *line);

/* For a line that was still being typed when the program had to end. A comment is stored as far as
 * it goes, so that it can be recovered. Half of any other line could do harm, and is not run. */
void command_keep_draft(App *app, const char *line);

/* Closes the menu, and runs the item with that index. */
void command_choose(App *app, size_t index);

/* If the key is Left or Right and the menu's selected item has a value, changes that value. */
bool command_adjust(App *app, Key key);

/* Whether a move can begin with the key, in the current language. */
bool command_key_starts_move(const App *app, Key key);

/* Runs the key's binding, or starts typing a move with it. */
void command_press(App *app, Key key);

#endif
