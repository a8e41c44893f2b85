/* The help text, made from the commands and the keys as they are bound now. Headings start in the
 * first column, and entries are indented. */

#include "app/command.h"
#include "base/memory.h"
#include "base/width.h"

enum { KEY_COLUMNS = 16, USAGE_COLUMNS = 24 };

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

typedef struct {
    const char *commands[2];
    const char *help;
} FirstKey;

/* A command that has no key is shown as it is typed. */
static void write_first_key(const KeyMap *keymap, const FirstKey *entry, Buffer *out)
{
    Buffer keys = {0};
    for (size_t i = 0; i < COUNT_OF(entry->commands) && entry->commands[i] != NULL; i++) {
        Key key = keymap_key(keymap, entry->commands[i]);
        if (key != NO_KEY) {
            buffer_printf(&keys, "%s ", name_of_key(key).text);
        } else {
            buffer_printf(&keys, ":%s ", entry->commands[i]);
        }
    }
    write_entry(slice_trim(buffer_slice(&keys)), KEY_COLUMNS, entry->help, out);
    buffer_free(&keys);
}

/* What a newcomer needs, in few enough rows for the first page. */
static void write_first_keys(const KeyMap *keymap, Buffer *out)
{
    static const FirstKey TASKS[] = {
        {{"new-game"}, "Play the computer or a friend"},
        {{"open", "save"}, "Open a file, save"},
        {{"list", "tree"}, "List its games, show their opening tree"},
        {{"review"}, "Review the game for mistakes"},
        {{"analyse", "hint"}, "Analyse, get a hint"},
        {{"fetch", "stats"}, "Download and review your games; sum up a player's"},
        {{"train"}, "Train: a repertoire, puzzles or your mistakes"},
        {{"comment", "nag"}, "Add a comment, a glyph"},
        {{"resign", "draw"}, "Resign, offer a draw"},
        {{"settings"}, "Change the colours and other settings"},
        {{"menu"}, "Find any other command"},
    };
    static const FirstKey BASICS[] = {
        {{"select"}, "Pick up or put down; the arrows move the cursor"},
        {{"back", "next"}, "One move back, one forward"},
        {{"previous-game", "next-game"}, "Previous game, next game"},
        {{"undo", "redo"}, "Undo, redo"},
        {{"flip"}, "Turn the board round"},
        {{"prompt"}, "Type a command"},
        {{"quit"}, "Quit"},
    };

    buffer_add(out, "First keys\n");
    write_entry(slice_of("e4 Nf3 O-O"), KEY_COLUMNS, "Type a move, then Enter", out);
    for (size_t i = 0; i < COUNT_OF(BASICS); i++) {
        write_first_key(keymap, &BASICS[i], out);
    }
    buffer_add(out, "\nWhat to do\n");
    for (size_t i = 0; i < COUNT_OF(TASKS); i++) {
        write_first_key(keymap, &TASKS[i], out);
    }
    buffer_add_char(out, '\n');
}

/* The list's letters are its own, and cannot be bound. */
static void write_list_keys(const KeyMap *keymap, Buffer *out)
{
    static const char *const KEYS[][2] = {
        {"Enter Esc", "Open the game; close the list"},
        {"/", "Filter: a name, or as in --white Tal --result 1-0"},
        {"p", "Find a pattern, which you set up on the board"},
        {"o", "Sort"},
        {"e c", "Export the listed games; copy them to another file"},
        {"n d", "Add a game; delete this one"},
        {"v", "In the reference file's list, quote the game in yours"},
    };
    buffer_add(out, "In the list of games\n");
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        write_entry(slice_of(KEYS[i][0]), KEY_COLUMNS, KEYS[i][1], out);
    }
    write_first_key(keymap, &(FirstKey){{"tree"}, "Show the opening tree of these games"}, out);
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
        if (app->shows_list) {
            write_list_keys(&app->keymap, out);
        }
        write_first_keys(&app->keymap, out);
        write_keys(app, out);
        if (!app->shows_list) {
            write_list_keys(&app->keymap, out);
        }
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

static void add_to_menu(App *app, const Command *command)
{
    bool needs_arguments = command->usage[0] != '\0' && command->usage[0] != '[';
    MenuItem *item = menu_add(&app->menu, NO_KEY, command->name, "%s%s",
                              needs_arguments ? "prompt " : "", command->name);
    Key key = keymap_key(&app->keymap, command->name);
    item->note = key != NO_KEY ? string_clone(name_of_key(key).text) : NULL;
    item->help = command->help;
    item->group = command_group_name(command->group);
}

/* The board's commands come last, since nobody looks for the arrow keys here. */
static bool run_menu(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    menu_open(&app->menu, "Command");
    app->menu.kind = MENU_SEARCH;
    for (int step = 1; step <= COMMAND_GROUP_COUNT; step++) {
        for (size_t i = 0; i < app->command_count; i++) {
            if ((int)app->commands[i]->group == (GROUP_BOARD + step) % COMMAND_GROUP_COUNT) {
                add_to_menu(app, app->commands[i]);
            }
        }
    }
    return true;
}

/* clang-format off */
const Command HELP_COMMANDS[] = {
    {"help", "[COMMAND]", "? F1", GROUP_SHOW, IN_ANY_MODE | IN_LIST, run_help,
     "Show the keys and commands"},
    {"menu", "", "Ctrl-K", GROUP_SHOW, SCREEN_ONLY | IN_ANY_MODE | IN_LIST, run_menu,
     "Find a command by typing a few letters"},
    {0},
};
/* clang-format on */
