/* Running command lines. */
#include "app/command.h"

#include <stdlib.h>

#include "app/near_miss.h"
#include "app/task.h"
#include "app/usage.h"
#include "base/ascii.h"
#include "base/memory.h"
#include "online/token.h"

bool mode_check_none(const App *app, Error *error)
{
    return app->mode == NULL || FAIL(error, "%s", app->mode->refusal);
}

/* Returns the new count. */
static size_t add_rows(App *app, const Command *const *tables, unsigned overrides, size_t count,
                       size_t *capacity)
{
    for (; *tables != NULL; tables++) {
        for (const Command *row = *tables; row->name != NULL; row++) {
            if ((row->flags & OVERRIDES) == overrides) {
                app->commands =
                    memory_grow((void *)app->commands, capacity, count + 1, sizeof(Command *));
                app->commands[count++] = row;
            }
        }
    }
    return count;
}

void commands_register(App *app, const Command *const *tables)
{
    size_t capacity = 0;
    app->command_count = add_rows(app, tables, 0, 0, &capacity);
    app->override_count =
        add_rows(app, tables, OVERRIDES, app->command_count, &capacity) - app->command_count;
    for (size_t i = 0; i < app->command_count; i++) {
        const Command *command = app->commands[i];
        for (Slice keys = slice_of(command->keys); keys.length > 0;) {
            keymap_bind(&app->keymap, key_from_name(slice_take_word(&keys)),
                        slice_of(command->name));
        }
    }
}

const char *command_group_name(CommandGroup group)
{
    static const char *const NAMES[COMMAND_GROUP_COUNT] = {"Board", "Play", "Move about", "Edit",
                                                           "Files", "Show", "Settings"};
    return NAMES[group];
}

const Command *command_named(const App *app, Slice name)
{
    static const struct {
        const char *form;
        const char *name;
    } SHORT_FORMS[] = {{"w", "save"}, {"w!", "save!"}, {"q", "quit"}, {"q!", "quit!"}};

    for (size_t i = 0; i < COUNT_OF(SHORT_FORMS); i++) {
        if (slice_is(name, SHORT_FORMS[i].form)) {
            name = slice_of(SHORT_FORMS[i].name);
        }
    }
    for (size_t i = 0; i < app->command_count; i++) {
        if (slice_is(name, app->commands[i]->name)) {
            return app->commands[i];
        }
    }
    return NULL;
}

void command_add_advice(const App *app, Slice unknown, Error *error)
{
    for (size_t i = 0; i < app->command_count; i++) {
        if (is_near_miss(unknown, app->commands[i]->name)) {
            error_set(error, "%s; the nearest is `%s`", error->message, app->commands[i]->name);
            return;
        }
    }
    error_set(error, "%s; `help` lists them", error->message);
}

bool command_call(App *app, const char *name, Slice arguments, Error *error)
{
    return command_named(app, slice_of(name))->handler(app, arguments, error);
}

/* NULL if the present mode does not allow the command. */
static CommandHandler *handler_in_mode(const App *app, const Command *command)
{
    if (app->mode == NULL) {
        return command->handler;
    }
    for (size_t i = 0; i < app->override_count; i++) {
        const Command *row = app->commands[app->command_count + i];
        if ((row->flags & app->mode->flag) != 0 && strcmp(row->name, command->name) == 0) {
            return row->handler;
        }
    }
    return (command->flags & app->mode->flag) != 0 ? command->handler : NULL;
}

static bool may_run(const App *app, const Command *command, Error *error)
{
    if ((command->flags & SCREEN_ONLY) != 0 && app->front_end != FRONT_SCREEN) {
        return FAIL(error, "`%s` works only on the full screen", command->name);
    }
    return (command->flags & EDITS) == 0 || app_check_editable(app, error);
}

static const char *cause_for(const Command *command)
{
    return command == NULL || strcmp(command->name, "select") == 0 ? "move" : command->name;
}

static bool dispatch(App *app, Slice line, Error *error)
{
    if (!token_check_absent(line, error)) {
        return false;
    }
    Slice arguments = line;
    bool is_search = slice_take_prefix(&arguments, "/");
    const Command *command =
        command_named(app, is_search ? slice_of("search") : slice_take_word(&arguments));
    if (command == NULL || (command->flags & KEEPS_PLAYING) == 0) {
        app->autoplay_at = NEVER;
    }
    app->file->document.cause = cause_for(command);
    if (command == NULL) {
        return app->mode != NULL ? app->mode->read_line(app, line, error)
                                 : command_call(app, "move", line, error);
    }
    if ((command->flags & GIVES_HELP) != 0 && !app_check_fair_play(app, error)) {
        return false;
    }
    CommandHandler *handler = handler_in_mode(app, command);
    if (handler == NULL) {
        return mode_check_none(app, error);
    }
    return usage_read(command->name, command->usage, &arguments, error) &&
           may_run(app, command, error) && handler(app, arguments, error);
}

bool command_run(App *app, const char *line, Error *error)
{
    /* A copy, since the line may belong to a binding or a menu that the command changes. */
    char *copy = string_clone(line);
    Slice text = slice_trim(slice_of(copy));
    slice_take_prefix(&text, ":");
    text = slice_trim(text);

    Position before = app->file->document.position;
    buffer_clear(&app->message);
    tasks_begin_command(app);
    bool done = text.length == 0 || text.data[0] == '#' || dispatch(app, text, error);

    Document *document = &app->file->document; /* perhaps of another file by now */
    if (done) {
        document_commit(document, false);
    } else {
        document_roll_back(document);
    }
    document->cause = NULL;

    bool has_moved = !position_repeats(&before, &document->position);
    if (has_moved) {
        app->in_hand = NO_SQUARE;
        app->sketch.is_started = false;
    }
    tasks_end_command(app, has_moved);
    free(copy);
    return done;
}

bool command_try(App *app, const char *line)
{
    Error error;
    if (!command_run(app, line, &error)) {
        app_complain(app, &error);
        return false;
    }
    return true;
}

bool command_keep_draft(App *app, const char *line)
{
    Slice text = slice_trim(slice_of(line));
    slice_take_prefix(&text, ":");
    Slice name = slice_take_word(&text);
    return text.length > 0 && (slice_is(name, "comment") || slice_is(name, "comment-before")) &&
           command_try(app, line);
}

void command_choose(App *app, size_t index)
{
    Menu menu = app->menu;
    app->menu = (Menu){0};

    const MenuItem *item = &menu.items[index];
    bool done = command_try(app, item->command);
    bool asks_more = app->menu.title != NULL || app->question.kind != PROMPT_NONE;
    if (done && !asks_more && item->then != NULL) {
        command_try(app, item->then);
    }
    menu_close(&menu);
}

bool command_adjust(App *app, Key key)
{
    const MenuItem *item = &app->menu.items[app->menu.selected];
    if (item->left == NULL || (key != LEFT_KEY && key != RIGHT_KEY)) {
        return false;
    }
    command_try(app, key == LEFT_KEY ? item->left : item->right);
    return true;
}

bool command_key_starts_move(const App *app, Key key)
{
    Language language = app_language(app);
    char c = (char)(key < 0x80 ? key : 0);
    bool is_cyrillic = key >= U'А' && key <= U'я';
    return (is_cyrillic && language == LANGUAGE_RUSSIAN) || (c >= 'a' && c <= 'h') ||
           ascii_is_digit(c) || ascii_to_upper(c) == 'O' ||
           piece_from_letter(ascii_to_upper(c), language) != NO_PIECE;
}

void command_press(App *app, Key key)
{
    if (app->mode != NULL && app->mode->press != NULL && app->mode->press(app, key)) {
        return;
    }
    const char *bound = keymap_command(&app->keymap, key);
    Key help = keymap_key(&app->keymap, "help");
    if (bound != NULL) {
        command_try(app, bound);
    } else if (command_key_starts_move(app, key)) {
        buffer_clear(&app->message);
        app_ask_for_move(app, name_of_key(key).text);
    } else if (help != NO_KEY) {
        app_say(app, MESSAGE_NOTE, "%s is not bound; %s shows the keys.", name_of_key(key).text,
                name_of_key(help).text);
    }
}
