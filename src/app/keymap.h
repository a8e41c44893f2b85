/* Keys, their names, and the command lines that they are bound to. */
#ifndef TABIYA_APP_KEYMAP_H
#define TABIYA_APP_KEYMAP_H

#include "base/utf8.h"

/* A character, a control character, or one of the keys below, which lie beyond Unicode. */
typedef Codepoint Key;

enum {
    NO_KEY = 0,
    TAB_KEY = '\t',
    ENTER_KEY = '\r',
    ESCAPE_KEY = 0x1B,
    BACKSPACE_KEY = 0x7F,
    UP_KEY = 0x110000,
    DOWN_KEY,
    LEFT_KEY,
    RIGHT_KEY,
    HOME_KEY,
    END_KEY,
    PAGE_UP_KEY,
    PAGE_DOWN_KEY,
    INSERT_KEY,
    DELETE_KEY,
    BACK_TAB_KEY,
    F1_KEY,
    F12_KEY = F1_KEY + 11,
};

#define CONTROL_KEY(letter) ((Key)((letter)&0x1F))

typedef struct {
    char text[16];
} KeyName;

/* "x", "Ctrl-S", "PgUp", "F5" and so on. An unknown name gives NO_KEY. */
KeyName name_of_key(Key key);
Key key_from_name(Slice name);

typedef enum { KEYS_ARROWS, KEYS_VI } KeyScheme;

typedef struct {
    Key key;
    char *command;
} Binding;

typedef struct {
    Binding *bindings;
    size_t count;
    size_t capacity;
} KeyMap;

void keymap_free(KeyMap *keymap);

/* An empty command unbinds the key. */
void keymap_bind(KeyMap *keymap, Key key, Slice command);
void keymap_use_scheme(KeyMap *keymap, KeyScheme scheme);

/* NULL if the key is not bound. */
const char *keymap_command(const KeyMap *keymap, Key key);

/* The arrow that a key stands for, as h does in the vi scheme; otherwise the key itself. */
Key keymap_as_arrow(const KeyMap *keymap, Key key);

/* The first key bound to exactly that command line, or NO_KEY. */
Key keymap_key(const KeyMap *keymap, const char *command);

#endif
