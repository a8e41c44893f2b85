/* Menus and questions. */
#include "app/dialog.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"

void menu_open(Menu *menu, const char *format, ...)
{
    Buffer title = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&title, format, arguments);
    va_end(arguments);

    menu_close(menu);
    menu->title = buffer_release(&title);
}

void menu_close(Menu *menu)
{
    for (size_t i = 0; i < menu->count; i++) {
        free(menu->items[i].label);
        free(menu->items[i].command);
        free(menu->items[i].then);
        free(menu->items[i].left);
        free(menu->items[i].right);
        free(menu->items[i].note);
    }
    free(menu->items);
    free(menu->title);
    free(menu->heading);
    free(menu->preface);
    buffer_free(&menu->typed);
    *menu = (Menu){0};
}

MenuItem *menu_add(Menu *menu, Key shortcut, const char *label, const char *format, ...)
{
    Buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&command, format, arguments);
    va_end(arguments);

    menu->items = memory_grow(menu->items, &menu->capacity, menu->count + 1, sizeof(MenuItem));
    menu->items[menu->count] = (MenuItem){
        .shortcut = shortcut, .label = string_clone(label), .command = buffer_release(&command)};
    return &menu->items[menu->count++];
}

static Key folded(Key key)
{
    return key < 0x80 ? (Key)ascii_to_lower((char)key) : key;
}

void menu_then(Menu *menu, const char *format, ...)
{
    Buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&command, format, arguments);
    va_end(arguments);
    menu->items[menu->count - 1].then = buffer_release(&command);
}

static char *step_command(const char *command, const char *name, const char *choice)
{
    Buffer line = {0};
    buffer_printf(&line, "%s %s=%s", command, name, choice);
    return buffer_release(&line);
}

void menu_add_steps(MenuItem *item, const char *command, const char *name,
                    const char *const choices[], const char *value)
{
    size_t last = 0;
    size_t present = 0;
    for (size_t i = 0; choices[i] != NULL; i++) {
        present = strcmp(choices[i], value) == 0 ? i : present;
        last = i;
    }
    item->left = step_command(command, name, choices[present > 0 ? present - 1 : last]);
    item->right = step_command(command, name, choices[present < last ? present + 1 : 0]);
}

size_t menu_find(const Menu *menu, Key shortcut)
{
    for (size_t i = 0; i < menu->count && shortcut != NO_KEY; i++) {
        if (folded(menu->items[i].shortcut) == folded(shortcut)) {
            return i;
        }
    }
    return menu->count;
}

void question_ask(Question *question, PromptKind kind, const char *label, const char *command,
                  const char *initial)
{
    question->kind = kind;
    string_replace(&question->label, label);
    string_replace(&question->command, command);
    string_replace(&question->initial, initial);
    question->cursor = initial != NULL ? strlen(initial) : 0;
}

void question_clear(Question *question)
{
    question_ask(question, PROMPT_NONE, NULL, NULL, NULL);
}
