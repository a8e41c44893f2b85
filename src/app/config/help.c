/* The help text, made from the commands and the keys as they are bound now. Headings start in the
 * first column, and entries are indented. */

#include "app/command.h"
#include "base/memory.h"
#include "base/width.h"

enum { KEY_COLUMNS = 14, USAGE_COLUMNS = 24 };

static void write_entry(Slice name, size_t columns, const char *help, Buffer *out)
{
    size_t width = text_width(name);
    buffer_printf(out, "  %.*s  ", SLICE_ARGS(name));
    buffer_add_repeated(out, ' ', width + 2 < columns ? columns - width - 2 : 0);
    buffer_printf(out, "%s\n", help);
}

static void help_write_command(const Command *command, Buffer *out)
{
    Buffer usage = {0};
    buffer_printf(&usage, "%s %s", command->name, command->usage);
    write_entry(slice_trim(buffer_slice(&usage)), USAGE_COLUMNS, command->help, out);
    buffer_free(&usage);
}

static void write_keys_of(const App *app, const Command *command, Buffer *out)
{
    const KeyMap *keymap = &app->keymap;
    Buffer keys = {0};
    for (size_t i = 0; i < keymap->count; i++) {
        if (command_named(app, slice_of(keymap->bindings[i].command)) == command) {
            buffer_printf(&keys, "%s ", name_of_key(keymap->bindings[i].key).text);
        }
    }
    if (keys.length > 0) {
        write_entry(slice_trim(buffer_slice(&keys)), KEY_COLUMNS, command->help, out);
    }
    buffer_free(&keys);
}

/* What a newcomer needs, in few enough rows for the first page. */
static void write_first_keys(const KeyMap *keymap, Buffer *out)
{
    static const struct {
        const char *commands[2];
        const char *help;
    } FIRST_KEYS[] = {
        {{"select"}, "Pick up or put down; the arrows move the cursor"},
        {{"undo", "redo"}, "Undo, redo"},
        {{"save", "open"}, "Save, open"},
        {{"quit"}, "Quit"},
        {{"new-game"}, "New game"},
        {{"back", "next"}, "One move back, one forward"},
        {{"focus"}, "Switch the arrows between the board and the moves"},
        {{"previous-game", "next-game"}, "Previous game, next game"},
        {{"list"}, "List the games of the file"},
        {{"tree"}, "Show their opening tree"},
        {{"comment", "nag"}, "Comment, glyph"},
        {{"flip"}, "Turn the board round"},
        {{"analyse", "hint"}, "Analyse, hint"},
        {{"prompt"}, "Type a command"},
    };

    buffer_add(out, "First keys\n");
    write_entry(slice_of("e4 Nf3 O-O"), KEY_COLUMNS, "Type a move, then Enter", out);
    Buffer keys = {0};
    for (size_t i = 0; i < COUNT_OF(FIRST_KEYS); i++) {
        buffer_clear(&keys);
        for (size_t j = 0; j < COUNT_OF(FIRST_KEYS[i].commands); j++) {
            const char *command = FIRST_KEYS[i].commands[j];
            Key key = command != NULL ? keymap_key(keymap, command) : NO_KEY;
            if (key != NO_KEY) {
                buffer_printf(&keys, "%s ", name_of_key(key).text);
            }
        }
        if (keys.length > 0) {
            write_entry(slice_trim(buffer_slice(&keys)), KEY_COLUMNS, FIRST_KEYS[i].help, out);
        }
    }
    buffer_free(&keys);
    buffer_add_char(out, '\n');
}

/* The user's own bindings come first: they are the ones that the manual cannot tell. */
static void write_keys(const App *app, Buffer *out)
{
    const KeyMap *keymap = &app->keymap;
    buffer_add(out, "All keys\n");
    for (size_t i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];
        if (command_named(app, slice_of(binding->command)) == NULL) {
            write_entry(slice_of(name_of_key(binding->key).text), KEY_COLUMNS, binding->command,
                        out);
        }
    }
    for (size_t i = 0; i < app->command_count; i++) {
        write_keys_of(app, app->commands[i], out);
    }
    buffer_add_char(out, '\n');
}

static void help_write_all(const App *app, Buffer *out)
{
    if (app->front_end == FRONT_SCREEN) {
        write_first_keys(&app->keymap, out);
        write_keys(app, out);
    }
    for (int group = 0; group < COMMAND_GROUP_COUNT; group++) {
        buffer_printf(out, "%sCommands: %s\n", group > 0 ? "\n" : "",
                      command_group_name((CommandGroup)group));
        for (size_t i = 0; i < app->command_count; i++) {
            bool applies =
                app->front_end == FRONT_SCREEN || (app->commands[i]->flags & SCREEN_ONLY) == 0;
            if (app->commands[i]->group == (CommandGroup)group && applies) {
                help_write_command(app->commands[i], out);
            }
        }
    }
}

static bool run_help(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        help_write_all(app, &app->output);
        return true;
    }
    const Command *command = command_named(app, arguments);
    if (command == NULL) {
        error_set(error, "there is no command '%.*s'", SLICE_ARGS(arguments));
        command_add_advice(app, arguments, error);
        return false;
    }
    help_write_command(command, &app->output);
    return true;
}

/* clang-format off */
const Command HELP_COMMANDS[] = {
    {"help", "[COMMAND]", "? F1", GROUP_SHOW, IN_ANY_MODE | IN_LIST, run_help,
     "Show the keys and commands"},
    {0},
};
/* clang-format on */
