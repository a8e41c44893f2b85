/* Key names and bindings. */
#include "app/keymap.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"

static const struct {
    Key key;
    const char *name;
} NAMED_KEYS[] = {
    {' ', "Space"},
    {TAB_KEY, "Tab"},
    {ENTER_KEY, "Enter"},
    {ESCAPE_KEY, "Esc"},
    {BACKSPACE_KEY, "Backspace"},
    {UP_KEY, "Up"},
    {DOWN_KEY, "Down"},
    {LEFT_KEY, "Left"},
    {RIGHT_KEY, "Right"},
    {HOME_KEY, "Home"},
    {END_KEY, "End"},
    {PAGE_UP_KEY, "PgUp"},
    {PAGE_DOWN_KEY, "PgDn"},
    {INSERT_KEY, "Insert"},
    {DELETE_KEY, "Delete"},
    {BACK_TAB_KEY, "Shift-Tab"},
};

KeyName name_of_key(Key key)
{
    KeyName name;
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s", NAMED_KEYS[i].name);
            return name;
        }
    }

    if (key >= F1_KEY) {
        snprintf(name.text, sizeof name.text, "F%u", key - F1_KEY + 1);
    } else if (key < ' ') {
        snprintf(name.text, sizeof name.text, "Ctrl-%c", (char)(key + '@'));
    } else {
        Buffer character = {0};
        utf8_add(&character, key);
        snprintf(name.text, sizeof name.text, "%s", buffer_text(&character));
        buffer_free(&character);
    }
    return name;
}

Key key_from_name(Slice name)
{
    if (utf8_count(name) == 1) {
        return utf8_take(&name);
    }
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (slice_is_ignoring_case(name, NAMED_KEYS[i].name)) {
            return NAMED_KEYS[i].key;
        }
    }
    for (Key key = F1_KEY; key <= F12_KEY; key++) {
        if (slice_is_ignoring_case(name, name_of_key(key).text)) {
            return key;
        }
    }

    static const char *const CONTROL_PREFIXES[] = {"Ctrl-", "Ctrl+", "C-", "^"};
    for (size_t i = 0; i < COUNT_OF(CONTROL_PREFIXES); i++) {
        Slice prefix = utf8_prefix(name, strlen(CONTROL_PREFIXES[i]));
        if (slice_is_ignoring_case(prefix, CONTROL_PREFIXES[i]) &&
            name.length == prefix.length + 1 && ascii_is_letter(name.data[prefix.length])) {
            return CONTROL_KEY(name.data[prefix.length]);
        }
    }
    return NO_KEY;
}

void keymap_free(KeyMap *keymap)
{
    for (size_t i = 0; i < keymap->count; i++) {
        free(keymap->bindings[i].command);
    }
    free(keymap->bindings);
    *keymap = (KeyMap){0};
}

static size_t place_of(const KeyMap *keymap, Key key)
{
    size_t place = 0;
    while (place < keymap->count && keymap->bindings[place].key != key) {
        place++;
    }
    return place;
}

void keymap_bind(KeyMap *keymap, Key key, Slice command)
{
    char *copy = command.length > 0 ? slice_clone(command) : NULL;
    size_t place = place_of(keymap, key);
    if (place < keymap->count) {
        free(keymap->bindings[place].command);
        keymap->count--;
        memmove(&keymap->bindings[place], &keymap->bindings[place + 1],
                (keymap->count - place) * sizeof(Binding));
    }
    if (copy != NULL) {
        keymap->bindings =
            memory_grow(keymap->bindings, &keymap->capacity, keymap->count + 1, sizeof(Binding));
        keymap->bindings[keymap->count++] = (Binding){key, copy};
    }
}

void keymap_use_scheme(KeyMap *keymap, KeyScheme scheme)
{
    static const struct {
        Key key;
        const char *command;
    } VI_KEYS[] = {{'h', "left"}, {'j', "down"}, {'k', "up"}, {'l', "right"}};

    for (size_t i = 0; i < COUNT_OF(VI_KEYS); i++) {
        const char *bound = keymap_command(keymap, VI_KEYS[i].key);
        if (scheme == KEYS_VI) {
            keymap_bind(keymap, VI_KEYS[i].key, slice_of(VI_KEYS[i].command));
        } else if (bound != NULL && strcmp(bound, VI_KEYS[i].command) == 0) {
            keymap_bind(keymap, VI_KEYS[i].key, slice_of(""));
        }
    }
}

const char *keymap_command(const KeyMap *keymap, Key key)
{
    size_t place = place_of(keymap, key);
    return place < keymap->count ? keymap->bindings[place].command : NULL;
}

Key keymap_as_arrow(const KeyMap *keymap, Key key)
{
    const char *command = keymap_command(keymap, key);
    Key named = command != NULL ? key_from_name(slice_of(command)) : NO_KEY;
    return key < UP_KEY && named >= UP_KEY && named <= RIGHT_KEY ? named : key;
}

Key keymap_key(const KeyMap *keymap, const char *command)
{
    for (size_t i = 0; i < keymap->count; i++) {
        if (strcmp(keymap->bindings[i].command, command) == 0) {
            return keymap->bindings[i].key;
        }
    }
    return NO_KEY;
}
