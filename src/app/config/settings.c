/* Options and key bindings. */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/config/option_table.h"
#include "app/config/rc_file.h"
#include "app/reference.h"
#include "base/memory.h"
#include "io/path.h"

static void show_option(App *app, const Option *option)
{
    buffer_printf(&app->output, "%s=", option->name);
    option_format_value(&app->options, option, &app->output);
    buffer_add_char(&app->output, '\n');
}

static void show_options(App *app)
{
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        show_option(app, &OPTIONS[i]);
        buffer_printf(&app->output, "    %s (", OPTIONS[i].help);
        option_format_values(&OPTIONS[i], &app->output);
        buffer_add(&app->output, ")\n");
    }
}

/* It ends at '=' or, as in `set theme green`, at a space. */
static Slice take_option_name(Slice *arguments)
{
    Slice rest = *arguments;
    Slice word = slice_take_word(&rest);
    Slice name = slice_take_until(&word, '=');
    *arguments = slice_trim(slice_between(slice_end(name), slice_end(*arguments)));
    return name;
}

static bool run_set(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        show_options(app);
        return true;
    }

    const Option *option = option_named(take_option_name(&arguments), error);
    if (option == NULL) {
        return false;
    }
    if (arguments.length == 0) {
        show_option(app, option);
        return true;
    }
    slice_take_prefix(&arguments, "=");
    app->file->document.revision++; /* the moves may be shown differently now */
    return option_set(app, option, argument_unquoted(slice_trim(arguments)), error);
}

/* A file's name must hold in any folder. */
static bool keep_value(const App *app, const Option *option, Error *error)
{
    Buffer text = {0};
    option_format_value(&app->options, option, &text);
    char first = buffer_text(&text)[0];
    bool is_explorer = strcmp(option->name, "reference") == 0 && reference_is_online(app);
    bool is_relative = (option->is_path && !is_explorer && first != '\0' && first != '~') ||
                       (option->is_command && first == '.');
    char *path = argument_path(buffer_slice(&text));
    char *value = is_relative ? path_absolute(path) : string_clone(buffer_text(&text));
    bool is_kept = rc_file_keep(option->name, value, error);
    free(value);
    free(path);
    buffer_free(&text);
    return is_kept;
}

static bool run_keep(App *app, Slice arguments, Error *error)
{
    Slice value = arguments;
    if (arguments.length == 0) {
        return FAIL(error, "`keep` takes an option and its value, as in `keep theme=green`");
    }
    const Option *option = option_named(take_option_name(&value), error);
    if (option == NULL || (value.length > 0 && !run_set(app, arguments, error))) {
        return false;
    }
    if (!keep_value(app, option, error)) {
        return FAIL(error, "%s is set only for now: %s", option->name, error->message);
    }
    app_say(app, MESSAGE_NOTE, "Kept %s for next time.", option->name);
    return true;
}

static bool take_key(Slice *arguments, Key *key, Error *error)
{
    Slice name = slice_take_word(arguments);
    *key = key_from_name(name);
    return *key != NO_KEY ||
           FAIL(error, "'%.*s' is not a key, such as x, Ctrl-X, F5, PgUp or Space",
                SLICE_ARGS(name));
}

static bool is_command_or_move(const App *app, Slice line)
{
    Move move = NO_MOVE;
    Error ignored;
    Slice rest = line;
    return command_named(app, slice_take_word(&rest)) != NULL ||
           move_input_read(&app->file->document.position, line, app_notation(app), &move,
                           &ignored) != INPUT_NOT_A_MOVE;
}

static bool run_bind(App *app, Slice arguments, Error *error)
{
    Key key = NO_KEY;
    if (!take_key(&arguments, &key, error)) {
        return false;
    }
    if (arguments.length == 0) {
        const char *bound = keymap_command(&app->keymap, key);
        buffer_printf(&app->output, "%s\n", bound != NULL ? bound : "(not bound)");
        return true;
    }

    slice_take_prefix(&arguments, ":");
    if (!is_command_or_move(app, arguments)) {
        return FAIL(error, "'%.*s' is not a command", SLICE_ARGS(arguments));
    }
    keymap_bind(&app->keymap, key, arguments);
    return true;
}

static bool run_unbind(App *app, Slice arguments, Error *error)
{
    Key key = NO_KEY;
    if (!take_key(&arguments, &key, error)) {
        return false;
    }
    keymap_bind(&app->keymap, key, slice_of(""));
    return true;
}

/* clang-format off */
const Command SETTINGS_COMMANDS[] = {
    {"set", "[OPTION[=VALUE]]", "", GROUP_SETTINGS, KEEPS_PLAYING | IN_ANY_MODE | IN_TABIYARC,
     run_set,
     "Change an option, or show the options"},
    {"keep", "OPTION[=VALUE]", "", GROUP_SETTINGS, KEEPS_PLAYING | IN_ANY_MODE, run_keep,
     "Change an option for good, in tabiyarc"},
    {"bind", "KEY [COMMAND]", "", GROUP_SETTINGS, IN_ANY_MODE | IN_TABIYARC, run_bind,
     "Bind a key to a command line, or show its binding"},
    {"unbind", "KEY", "", GROUP_SETTINGS, IN_ANY_MODE | IN_TABIYARC, run_unbind,
     "Remove a key's binding"},
    {0},
};
/* clang-format on */
