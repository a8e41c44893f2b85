/* What a command can ask of the user: a choice from a menu, or a line of text. Either way the
 * answer comes back as a command line, so a front end needs to know nothing of the question. */
#ifndef TABIYA_APP_DIALOG_H
#define TABIYA_APP_DIALOG_H

#include "app/keymap.h"
#include "base/buffer.h"

typedef struct {
    Key shortcut; /* or NO_KEY */
    char *label;
    char *command; /* "" only closes the menu */
    char *then;    /* run after `command`, if that succeeds and asks nothing more; or NULL */
    char *left;    /* for an item with a value, what Left and Right run; else both NULL */
    char *right;

    /* For a menu that is searched. Any may be NULL. */
    char *note; /* a key or a value, beside the label */
    const char *help;
    const char *group;
} MenuItem;

typedef enum {
    MENU_DIALOG, /* a letter chooses an item */
    MENU_SEARCH, /* letters narrow the items */
    MENU_SEARCH_BESIDE_BOARD,
} MenuKind;

/* Open while it has a title. */
typedef struct {
    char *title;
    MenuItem *items;
    size_t count;
    size_t capacity;
    size_t selected;

    MenuKind kind;
    Buffer typed;

    /* Where the items are the rows of a table; otherwise zeroed. */
    char *heading;
    char *preface;         /* lines above it, or NULL */
    size_t fixed_columns;  /* if not 0, the others are aligned right, and scroll sideways */
    size_t hidden_columns; /* that have been scrolled past */

    /* Where the items are the files of a folder: this takes a file or a folder, and `typed` is a
     * path. Otherwise NULL. */
    const char *path_command;
} Menu;

/* Closes any menu that is open, and starts another. */
void menu_open(Menu *menu, const char *format, ...) PRINTF_LIKE(2, 3);
void menu_close(Menu *menu);

/* `format` makes the command. The item is good until the next is added. */
MenuItem *menu_add(Menu *menu, Key shortcut, const char *label, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Gives the newest item a second command. */
void menu_then(Menu *menu, const char *format, ...) PRINTF_LIKE(2, 3);

/* Has Left and Right run "COMMAND NAME=CHOICE", with the choice before or after `value`. */
void menu_add_steps(MenuItem *item, const char *command, const char *name,
                    const char *const choices[], const char *value);

/* The index of the item with that shortcut, in either case, or `menu->count`. */
size_t menu_find(const Menu *menu, Key shortcut);

typedef enum {
    PROMPT_NONE,
    PROMPT_COMMAND,
    PROMPT_MOVE,     /* stays open until a move is played */
    PROMPT_ARGUMENT, /* an empty answer cancels */
    PROMPT_TEXT,     /* an empty answer counts */
} PromptKind;

/* A request that waits for the front end to open its prompt. */
typedef struct {
    PromptKind kind;
    char *label;
    char *command; /* the answer is appended to this */
    char *initial;
    size_t cursor; /* a byte of `initial`; question_ask() puts it at the end */
} Question;

void question_ask(Question *question, PromptKind kind, const char *label, const char *command,
                  const char *initial);
void question_clear(Question *question);

#endif
