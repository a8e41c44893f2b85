/* Saving. Nothing is overwritten unasked: a person gets
 * a menu, and a script an error that names the command with a '!'. */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/reference.h"
#include "app/task.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "base/plural.h"
#include "db/save.h"
#include "export/export.h"

typedef struct {
    bool overwrite;
    bool then_quit;
} SaveIntent;

static const char *save_command(SaveIntent intent)
{
    if (intent.then_quit) {
        return intent.overwrite ? "wq!" : "wq";
    }
    return intent.overwrite ? "save!" : "save";
}

/* `error` says what stopped the save. */
static bool offer_way_round(App *app, SaveStatus status, Slice arguments, SaveIntent intent,
                            Error *error)
{
    bool is_encoding = status == SAVE_CANNOT_ENCODE;
    if (app->front_end == FRONT_SCRIPT) {
        return FAIL(error, "%s; %s", error->message,
                    is_encoding ? "after `convert` it is saved as UTF-8" : "`save!` overwrites it");
    }

    menu_open(&app->menu, "Not saved: %s.", error->message);
    if (is_encoding) {
        menu_add(&app->menu, 'y', "Convert the whole file to UTF-8", "convert");
        menu_then(&app->menu, "%s %.*s", save_command(intent), SLICE_ARGS(arguments));
    } else {
        menu_add(&app->menu, 'y', "Overwrite it", "%s! %.*s", save_command(intent),
                 SLICE_ARGS(arguments));
        if (app->front_end == FRONT_SCREEN) {
            menu_add(&app->menu, 'a', "Save under another name", "prompt %s", save_command(intent));
        }
    }
    menu_add(&app->menu, 'n', "Do not save", "%s", "");
    app->menu.selected = app->menu.count - 1;
    return true;
}

/* The games that were not edited went with the overwritten file. The rest take its place, but
 * never that of another file, which may be the last whole copy. */
static SaveStatus save_edits_alone(App *app, const char *path, Error *error)
{
    const Database *database = app->file->document.database;
    Database *edits = database_of_edits(database);
    size_t count = database_count(edits);
    SaveStatus status = SAVE_SOURCE_LOST;
    if (count == 0) {
        error_set(error, "%s; `open! FILE` reads it again", error->message);
    } else if (database_is_at(database, path) || file_stamp_has_contents(file_stamp(path))) {
        error_set(error, "%s; `save FILE` keeps your edited games, in a new file", error->message);
    } else {
        status = database_save(edits, path, false, error);
    }
    if (status != SAVE_DONE) {
        database_free(edits);
        return status;
    }

    char *lost = string_clone(database->name);
    recovery_forget(&app->file->recovery, &app->file->document);
    app_show(app, edits);
    app_say(app, MESSAGE_ERROR, "Saved only the %zu edited game%s to %s: %s was overwritten.",
            count, plural(count), path, lost);
    free(lost);
    return SAVE_DONE;
}

static void say_saved(App *app, size_t count, const char *path)
{
    const ExportFormat *other = export_other_format_by_ending(&EXPORT_FORMATS[0], slice_of(path));
    if (other != NULL) {
        app_say(app, MESSAGE_NOTE, "Saved %zu game%s to %s, but as PGN: `export` writes %s.", count,
                plural(count), path, other->name);
    } else {
        app_say(app, MESSAGE_NOTE, "Saved %zu game%s to %s.", count, plural(count), path);
    }
}

static SaveStatus save_to(App *app, const char *path, SaveIntent intent, Error *error)
{
    Database *database = app->file->document.database;
    const OpenFile *holder = app_find_file(app, path);
    if (holder != NULL && holder != app->file) {
        error_set(error, "%s is open too; `copy-to` adds a game to it", path);
        return SAVE_FAILED;
    }
    tasks_prepare_to_block(app); /* a large file takes a while, and the save may be cut short */
    SaveStatus status = database_save(database, path, intent.overwrite, error);
    if (status == SAVE_DONE) {
        document_mark_saved(&app->file->document);
        recovery_forget(&app->file->recovery, &app->file->document);
        say_saved(app, database_count(database), path);
        if (intent.then_quit && !command_call(app, "quit", slice_of(""), error)) {
            app_complain(app, error);
        }
    } else if (status == SAVE_SOURCE_LOST) {
        status = save_edits_alone(app, path, error);
    }

    if (status == SAVE_WOULD_OVERWRITE && app->front_end != FRONT_SCRIPT &&
        reference_is_at(app, path) && !database_is_at(database, path)) {
        error_set(error, "%s is the reference file, whose games would be lost", path);
    }
    return status;
}

static bool save(App *app, Slice arguments, SaveIntent intent, Error *error)
{
    Database *database = app->file->document.database;
    database_index_all(database); /* which may show that it cannot go back where it came from */
    if (database_take_failure(database, error)) {
        return FAIL(error, "not saved: %s", error->message);
    }
    if (arguments.length == 0 && database->path == NULL) {
        if (database->name != NULL) {
            app_say(app, MESSAGE_NOTE, "These games cannot be written back to %s.", database->name);
        }
        return argument_ask_for_file(app, "Save as: ", intent.then_quit ? "wq " : "save ", error);
    }

    char *path = arguments.length > 0 ? argument_path(arguments) : string_clone(database->path);
    SaveStatus status = save_to(app, path, intent, error);
    free(path);
    if (status == SAVE_FAILED || status == SAVE_SOURCE_LOST) {
        bool needs_advice =
            status == SAVE_FAILED && arguments.length == 0 && app->front_end != FRONT_SCRIPT;
        return FAIL(error, "not saved: %s%s", error->message,
                    needs_advice ? "; `save FILE` tries another place" : "");
    }
    return status == SAVE_DONE || offer_way_round(app, status, arguments, intent, error);
}

static bool run_save(App *app, Slice arguments, Error *error)
{
    return save(app, arguments, (SaveIntent){0}, error);
}

static bool run_save_anyway(App *app, Slice arguments, Error *error)
{
    return save(app, arguments, (SaveIntent){.overwrite = true}, error);
}

static bool run_save_and_quit(App *app, Slice arguments, Error *error)
{
    return save(app, arguments, (SaveIntent){.then_quit = true}, error);
}

static bool run_save_anyway_and_quit(App *app, Slice arguments, Error *error)
{
    return save(app, arguments, (SaveIntent){.overwrite = true, .then_quit = true}, error);
}

static bool run_convert(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->file->document.database->converts_to_utf8 = true;
    app_say(app, MESSAGE_NOTE, "The file will be saved as UTF-8.");
    return true;
}

/* clang-format off */
const Command SAVE_COMMANDS[] = {
    {"save", "[FILE]", "s Ctrl-S", GROUP_FILES, IN_ANY_MODE | IN_LIST, run_save,
     "Save the whole file; also w"},
    {"save!", "[FILE]", "", GROUP_FILES, IN_ANY_MODE, run_save_anyway,
     "Save over a file that exists or has changed"},
    {"convert", "", "", GROUP_FILES, IN_ANY_MODE, run_convert,
     "Have the next save turn the file into UTF-8"},
    {"wq", "[FILE]", "", GROUP_FILES, IN_ANY_MODE, run_save_and_quit,
     "Save and quit"},
    {"wq!", "[FILE]", "", GROUP_FILES, IN_ANY_MODE, run_save_anyway_and_quit,
     "Save over a file that exists or has changed, and quit"},
    {0},
};
/* clang-format on */
