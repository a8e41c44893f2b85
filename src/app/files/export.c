/* Exporting the current game, or the games of the list. */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/long_job.h"
#include "app/reference.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "base/plural.h"
#include "db/export_games.h"
#include "db/save.h"

typedef struct {
    const char *command;
    bool whole_list;
    bool overwrites;
} ExportRequest;

static bool watch_writing(void *watch, int percent, Error *error)
{
    return long_job_may_go_on(watch, "Exporting", percent, error);
}

static bool finish_list(App *app, LongJob *watch, Error *error)
{
    OpenFile *file = app_listed_file(app);
    while (!game_list_is_ready(&file->list, &file->document)) {
        game_list_update(&file->list, &file->document);
        int percent = selection_progress(&file->list.selection, file->document.database);
        if (!long_job_may_go_on(watch, "Finding the games", percent, error)) {
            return false;
        }
    }
    return true;
}

static void say_exported(App *app, const GamesToExport *games, const char *path,
                         const ExportReport *report)
{
    size_t count = games->count - report->left_out - report->without_position;
    const ExportFormat *suggested = export_other_format_by_ending(games->format, slice_of(path));
    if (report->left_out > 0) {
        app_say(app, MESSAGE_ERROR, "Exported %zu of %zu games to %s: the rest could not be read.",
                count, games->count, path);
    } else if (report->without_position > 0) {
        app_say(app, MESSAGE_NEWS,
                "Exported %zu of %zu games to %s: the rest have no set-up position.", count,
                games->count, path);
    } else if (report->warning.message[0] != '\0') {
        app_say(app, MESSAGE_NEWS, "Exported %zu game%s to %s, but %s.", count, plural(count), path,
                report->warning.message);
    } else if (suggested != NULL) {
        app_say(app, MESSAGE_NOTE, "Exported %zu game%s to %s, but as %s, not %s.", count,
                plural(count), path, games->format->name, suggested->name);
    } else {
        app_say(app, MESSAGE_NOTE, "Exported %zu game%s to %s.", count, plural(count), path);
    }
}

static bool write_export(App *app, ExportRequest request, const ExportFormat *format,
                         const char *path, Error *error)
{
    const Document *document = &app->file->document;
    Scene scene = scene_at(&document->game, document->node, &document->position, true);
    scene.flipped = app->flipped;
    ExportOptions options = {.language = app_language(app),
                             .scene = request.whole_list ? NULL : &scene};
    LongJob watch = long_job_start(app, "the export");
    GamesToExport games = {&document->id,
                           1,
                           format,
                           options,
                           watch_writing,
                           &watch,
                           {.paper = (Paper)app->options.paper}};
    const Database *database = document->database;
    if (request.whole_list) {
        database = app_listed_file(app)->document.database;
        if (!finish_list(app, &watch, error)) {
            return false;
        }
        games.ids = app_listed_file(app)->list.selection.ids;
        games.count = app_listed_file(app)->list.selection.count;
    } else if (app->file->document.state == GAME_UNREADABLE && !export_is_pgn(format)) {
        return FAIL(error, "this game could not be read, so it can only be copied as pgn");
    }
    if (games.count != 1 && export_holds_one_game(format)) {
        return FAIL(error, "%s holds one game, and the list has %zu", format->name, games.count);
    }

    ExportReport report;
    if (!export_games(database, &games, path, &report, error)) {
        return false;
    }
    say_exported(app, &games, path, &report);
    return true;
}

static const char *copy_command(ExportRequest request)
{
    return request.whole_list ? "copy-list-to" : "copy-to";
}

static bool ask_before_replacing(App *app, ExportRequest request, const ExportFormat *format,
                                 Slice name, const char *path, Error *error)
{
    if (app->front_end == FRONT_SCRIPT) {
        return FAIL(error, "%s exists already; `%s!` overwrites it", path, request.command);
    }
    bool is_reference = reference_is_at(app, path);
    menu_open(&app->menu, "%s %s.", path,
              is_reference ? "is the reference file: its games would be lost" : "exists already");
    if (export_is_pgn(format)) {
        menu_add(&app->menu, 'a', "Add to its end", "%s %.*s", copy_command(request),
                 SLICE_ARGS(name));
    }
    menu_add(&app->menu, 'y', "Overwrite it", "%s! %s %.*s", request.command, format->name,
             SLICE_ARGS(name));
    menu_add(&app->menu, 'n', "Do not export", "%s", "");
    app->menu.selected = app->menu.count - 1;
    return true;
}

static void add_format(Menu *menu, size_t index, const char *command)
{
    /* When the digits run out: image, print, worksheet and book. */
    static const char KEYS[] = "1234567890ipwb";
    const ExportFormat *format = &EXPORT_FORMATS[index];
    Buffer label = {0};
    buffer_printf(&label, "%-9s %s", format->name, format->purpose);
    menu_add(menu, (Key)(index < strlen(KEYS) ? KEYS[index] : NO_KEY), buffer_text(&label), "%s %s",
             command, format->name);
    buffer_free(&label);
}

static bool ask_for_the_rest(App *app, ExportRequest request, const ExportFormat *format,
                             Error *error)
{
    if (app->front_end != FRONT_SCREEN) {
        return FAIL(error, "`%s` takes a format and a file, as in: %s pgn games.pgn",
                    request.command, request.command);
    }
    if (format != NULL) {
        Buffer command = {0};
        buffer_printf(&command, "%s %s ", request.command, format->name);
        question_ask(&app->question, PROMPT_ARGUMENT, "Export to: ", buffer_text(&command), "");
        buffer_free(&command);
        return true;
    }

    menu_open(&app->menu, "Export %s as", request.whole_list ? "the listed games" : "this game");
    for (size_t i = 0; i < EXPORT_FORMAT_COUNT; i++) {
        add_format(&app->menu, i, request.command);
    }
    return true;
}

/* Takes the format's name from the arguments. A file's name alone gives it by its ending. */
static const ExportFormat *take_format(Slice *arguments, Error *error)
{
    Slice rest = *arguments;
    Slice word = slice_take_word(&rest);
    const ExportFormat *suggested = export_format_by_ending(argument_unquoted(*arguments));
    bool is_file_alone =
        rest.length == 0 || argument_unquoted(*arguments).length < arguments->length;
    if (suggested != NULL && is_file_alone) {
        return export_format_named(slice_of(suggested->name), error);
    }
    *arguments = rest;
    return export_format_named(word, error);
}

static bool export(App *app, ExportRequest request, Slice arguments, Error *error)
{
    Slice name = arguments;
    const ExportFormat *format = NULL;
    if (arguments.length > 0) {
        format = take_format(&name, error);
        if (format == NULL) {
            return false;
        }
    }
    if (name.length == 0) {
        return ask_for_the_rest(app, request, format, error);
    }

    char *path = argument_path(name);
    bool done = false;
    if (database_is_at(app->file->document.database, path)) {
        error_set(error, "%s is the open file, whose other games would be lost: use `save`", path);
    } else if (app_find_file(app, path) != NULL) {
        error_set(error, "%s is open too; `%s` adds to it", path, copy_command(request));
    } else if (request.overwrites || !file_stamp_has_contents(file_stamp(path))) {
        done = write_export(app, request, format, path, error);
    } else {
        done = ask_before_replacing(app, request, format, name, path, error);
    }
    free(path);
    return done;
}

static bool run_export(App *app, Slice arguments, Error *error)
{
    return export(app, (ExportRequest){.command = "export"}, arguments, error);
}

static bool run_export_anyway(App *app, Slice arguments, Error *error)
{
    return export(app, (ExportRequest){.command = "export", .overwrites = true}, arguments, error);
}

static bool run_export_list(App *app, Slice arguments, Error *error)
{
    return export(app, (ExportRequest){.command = "export-list", .whole_list = true}, arguments,
                  error);
}

static bool run_export_list_anyway(App *app, Slice arguments, Error *error)
{
    return export(app,
                  (ExportRequest){.command = "export-list", .whole_list = true, .overwrites = true},
                  arguments, error);
}

/* clang-format off */
const Command EXPORT_COMMANDS[] = {
    {"export", "[FORMAT [FILE]]", "", GROUP_FILES, IN_ONLINE_GAME, run_export,
     "Write this game to a file, to print or share"},
    {"export!", "FORMAT FILE", "", GROUP_FILES, IN_ONLINE_GAME, run_export_anyway,
     "Export over a file that exists"},
    {"export-list", "[FORMAT [FILE]]", "", GROUP_FILES, 0, run_export_list,
     "Write the games of the list to another file"},
    {"export-list!", "FORMAT FILE", "", GROUP_FILES, 0, run_export_list_anyway,
     "Export them over a file that exists"},
    {0},
};
/* clang-format on */
