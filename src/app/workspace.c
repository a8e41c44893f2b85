/* The list of open files. */
#include "app/workspace.h"

#include "app/task.h"
#include "base/memory.h"
#include "db/save.h"

OpenFile *app_find_file(const App *app, const char *path)
{
    for (size_t i = 0; i < app->file_count; i++) {
        if (database_is_at(app->files[i]->document.database, path)) {
            return app->files[i];
        }
    }
    return NULL;
}

OpenFile *app_file_for(const App *app, Database *database)
{
    OpenFile *file = open_file_new(database, app->front_end != FRONT_SCRIPT);
    file->was_flipped = app->flipped;
    return file;
}

/* Only the screen has time between keys to read the rest. Elsewhere, the rest of a large puzzle
 * file waits for a command that needs it. */
OpenFile *app_read_file(const App *app, const char *path, Error *error)
{
    ParseOptions options = app_parse_options(app);
    Database *database = app->front_end == FRONT_SCREEN
                             ? database_begin(path, app_encoding(app), options, error)
                             : database_open_or_begin(path, app_encoding(app), options, error);
    return database != NULL ? app_file_for(app, database) : NULL;
}

static void insert(App *app, size_t index, OpenFile *file)
{
    app->files = memory_grow((void *)app->files, &app->file_capacity, app->file_count + 1,
                             sizeof(OpenFile *));
    for (size_t i = app->file_count++; i > index; i--) {
        app->files[i] = app->files[i - 1];
    }
    app->files[index] = file;
}

void app_add_file(App *app, OpenFile *file)
{
    insert(app, app->file_count, file);
}

/* For a file that is not shown. The reference file stays in use, unless its changes are dropped. */
static void remove_file(App *app, OpenFile *file)
{
    app->file_count--;
    for (size_t i = app_file_index(app, file); i < app->file_count; i++) {
        app->files[i] = app->files[i + 1];
    }
    if (file == app->reference && !document_is_modified(&file->document)) {
        return;
    }
    if (file == app->reference) {
        app->reference = NULL;
    }
    open_file_free(file);
}

static void put_on_board(App *app, OpenFile *file)
{
    OpenFile *old = app->file;
    tasks_leave_file(app);
    old->was_flipped = app->flipped;
    file->document.cause = old->document.cause;
    old->document.cause = NULL;

    /* Views tell games apart by revision. */
    if (file->document.revision <= old->document.revision) {
        file->document.revision = old->document.revision + 1;
    }
    app->file = file;
    app->flipped = file->was_flipped;
    app->own_file = NULL;
    app->shows_list = false;
    app->lists_reference = false;
    app->autoplay_at = NEVER;
    app_set_focus(app, app->focus);
}

void app_switch(App *app, OpenFile *file)
{
    OpenFile *old = app->file;
    if (file == old) {
        return;
    }
    put_on_board(app, file);
    old->is_visit = old->is_visit && !document_is_modified(&old->document);
    if (old->is_visit) {
        remove_file(app, old);
    }
}

bool app_leave_reference(App *app)
{
    if (app->own_file == NULL) {
        return false;
    }
    app_switch(app, app->own_file);
    return true;
}

static void greet(App *app)
{
    const Document *document = &app->file->document;
    app->focus = document->database->entry_count > 0 || !document_game_is_spare(document)
                     ? FOCUS_MOVES
                     : FOCUS_BOARD;
    if (!document->database->stamp.exists && document->database->name != NULL) {
        app_say(app, MESSAGE_NOTE, "%s is a new file: saving will create it.",
                document->database->name);
    }
    if (document->database->puzzles != NULL) {
        app_say(app, MESSAGE_NOTE,
                "`train` asks these puzzles in order, and `train rated` by your level.");
    }
    app_greet_game(app);
}

void app_present(App *app, OpenFile *file)
{
    app_switch(app, file);
    greet(app);
}

void app_replace_shown(App *app, OpenFile *file)
{
    OpenFile *old = app->file;
    insert(app, app_file_index(app, old), file);
    put_on_board(app, file);
    remove_file(app, old);
    greet(app);
}

void app_show(App *app, Database *database)
{
    app_replace_shown(app, app_file_for(app, database));
}

bool app_open(App *app, const char *path, Error *error)
{
    OpenFile *file = app_read_file(app, path, error);
    if (file != NULL) {
        app_replace_shown(app, file);
    }
    return file != NULL;
}

bool app_is_untouched(const App *app)
{
    const Document *shown = &app->file->document;
    return shown->database->name == NULL && shown->history.count == 0 && !app->file->has_new_game;
}

OpenFile *app_show_new_file(App *app, const char *name)
{
    if (app_is_untouched(app)) {
        app_show(app, database_new());
    } else {
        OpenFile *file = app_file_for(app, database_new());
        app_add_file(app, file);
        app_switch(app, file);
    }
    string_replace(&app->file->document.database->name, name);
    return app->file;
}

void app_close(App *app)
{
    OpenFile *old = app->file;
    if (app->file_count == 1) {
        app_show(app, database_new());
        return;
    }
    size_t index = app_file_index(app, old);
    OpenFile *neighbour = app->files[index > 0 ? index - 1 : 1];
    put_on_board(app, app->own_file != NULL ? app->own_file : neighbour);
    remove_file(app, old);
}
