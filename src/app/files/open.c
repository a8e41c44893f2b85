/* Opening, switching and closing files. A person is asked before any change is dropped. */
#include <limits.h>
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/files/browser.h"
#include "app/online/downloads.h"
#include "app/workspace.h"
#include "online/fetch/source.h"

static void add_cancel(App *app)
{
    menu_add(&app->menu, 'c', "Cancel", "%s", "");
}

/* NULL, with an error, unless the arguments name a file. The caller frees it. */
static char *path_to_open(Slice arguments, Error *error)
{
    char *path = argument_path(arguments);
    if (path[0] == '\0' || strcmp(path, "-") == 0) { /* standard input has the keys */
        error_set(error, "a file name is needed: open FILE");
        free(path);
        return NULL;
    }
    return path;
}

/* A file is never open twice: if it is open already, it is shown. */
static bool switch_if_open(App *app, Slice arguments, bool includes_shown)
{
    char *path = argument_path(arguments);
    OpenFile *file = app_find_file(app, path);
    free(path);
    if (file == NULL || (file == app->file && !includes_shown)) {
        return false;
    }
    file->is_visit = false;
    app_switch(app, file);
    app_say(app, MESSAGE_NOTE, "%s is open already.", open_file_name(file));
    return true;
}

static bool is_download(Slice arguments)
{
    return source_is_remote(argument_unquoted(arguments));
}

static bool run_open_anyway(App *app, Slice arguments, Error *error)
{
    if (is_download(arguments)) {
        return downloads_add(app, argument_unquoted(arguments), PLACE_INSTEAD, error);
    }
    if (switch_if_open(app, arguments, false)) {
        return true;
    }
    char *path = path_to_open(arguments, error);
    bool opened = path != NULL && app_open(app, path, error);
    free(path);
    return opened;
}

static bool run_open(App *app, Slice arguments, Error *error)
{
    if (!is_download(arguments) && browser_open(app, "open", arguments)) {
        return true;
    }
    if (arguments.length == 0) {
        return argument_ask_for_file(app, "Open: ", "open ", error);
    }
    if (app->front_end == FRONT_SCRIPT || !document_is_modified(&app->file->document)) {
        return run_open_anyway(app, arguments, error);
    }
    if (switch_if_open(app, arguments, false)) {
        return true;
    }

    menu_open(&app->menu, "There are unsaved changes. Save them first?");
    menu_add(&app->menu, 'y', "Yes, save and open", "save");
    menu_then(&app->menu, "open %.*s", SLICE_ARGS(arguments));
    menu_add(&app->menu, 'n', "No, drop them and open", "open! %.*s", SLICE_ARGS(arguments));
    menu_add(&app->menu, 'k', "Keep them, and open both files", "open-also %.*s",
             SLICE_ARGS(arguments));
    add_cancel(app);
    return true;
}

static bool run_open_also(App *app, Slice arguments, Error *error)
{
    if (is_download(arguments)) {
        return downloads_add(app, argument_unquoted(arguments), PLACE_IN_FRONT, error);
    }
    if (browser_open(app, "open-also", arguments)) {
        return true;
    }
    if (arguments.length == 0) {
        return argument_ask_for_file(app, "Open also: ", "open-also ", error);
    }
    if (switch_if_open(app, arguments, true)) {
        return true;
    }
    char *path = path_to_open(arguments, error);
    OpenFile *file = path != NULL ? app_read_file(app, path, error) : NULL;
    free(path);
    if (file != NULL) {
        app_add_file(app, file);
        app_present(app, file);
    }
    return file != NULL;
}

static void describe_file(const App *app, size_t index, Buffer *out)
{
    const OpenFile *file = app->files[index];
    buffer_printf(out, "%s%s", open_file_path(file),
                  document_is_modified(&file->document) ? " [+]" : "");
}

static void open_file_menu(App *app)
{
    enum { DIGIT_KEYS = 9 };
    Buffer label = {0};
    menu_open(&app->menu, "Open files");
    for (size_t i = 0; i < app->file_count; i++) {
        buffer_clear(&label);
        describe_file(app, i, &label);
        menu_add(&app->menu, i < DIGIT_KEYS ? (Key)('1' + i) : NO_KEY, buffer_text(&label),
                 "file %zu", i + 1);
    }
    app->menu.selected = app_file_index(app, app->file);
    buffer_free(&label);
}

static bool run_files(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    if (app->front_end == FRONT_SCREEN) {
        open_file_menu(app);
        return true;
    }
    for (size_t i = 0; i < app->file_count; i++) {
        buffer_printf(&app->output, "%zu%c ", i + 1, app->files[i] == app->file ? '*' : ' ');
        describe_file(app, i, &app->output);
        buffer_add_char(&app->output, '\n');
    }
    return true;
}

static bool run_file(App *app, Slice arguments, Error *error)
{
    size_t index = (app_file_index(app, app->file) + 1) % app->file_count;
    int number = 0;
    if (arguments.length == 0 && app->file_count == 1) {
        return FAIL(error, "no other file is open; `open-also FILE` opens one");
    }
    if (arguments.length > 0) {
        if (!slice_to_int(arguments, 1, INT_MAX, &number) || (size_t)number > app->file_count) {
            return FAIL(error, "`file` takes a number from 1 to %zu", app->file_count);
        }
        index = (size_t)number - 1;
    }
    app_switch(app, app->files[index]);
    app_say(app, MESSAGE_NOTE, "File %zu: %s.", index + 1, open_file_path(app->file));
    return true;
}

static bool run_close_anyway(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app_close(app);
    return true;
}

static bool run_close(App *app, Slice arguments, Error *error)
{
    if (!document_is_modified(&app->file->document)) {
        return run_close_anyway(app, arguments, error);
    }
    if (app->front_end == FRONT_SCRIPT) {
        return FAIL(error, "there are unsaved changes; `close!` drops them");
    }
    menu_open(&app->menu, "%s has unsaved changes. Save them before closing?",
              open_file_name(app->file));
    menu_add(&app->menu, 'y', "Yes, save and close", "save");
    menu_then(&app->menu, "close");
    menu_add(&app->menu, 'n', "No, drop them and close", "close!");
    add_cancel(app);
    return true;
}

/* clang-format off */
const Command OPEN_COMMANDS[] = {
    {"open", "[FILE]", "Ctrl-O", GROUP_FILES, IN_LIST, run_open,
     "Open a file in place of this one"},
    {"open!", "FILE", "", GROUP_FILES, 0, run_open_anyway,
     "Open a file, dropping unsaved changes"},
    {"open-also", "[FILE]", "", GROUP_FILES, IN_ONLINE_GAME, run_open_also,
     "Open one more file"},
    {"file", "[N]", "Ctrl-F", GROUP_FILES, IN_LIST | IN_ONLINE_GAME, run_file,
     "Show the next open file, or file N"},
    {"files", "", "", GROUP_FILES, IN_ONLINE_GAME, run_files,
     "List the open files"},
    {"close", "", "", GROUP_FILES, IN_ONLINE_GAME, run_close,
     "Close this file, asking about unsaved changes"},
    {"close!", "", "", GROUP_FILES, IN_ONLINE_GAME, run_close_anyway,
     "Close it, dropping unsaved changes"},
    {0},
};
/* clang-format on */
