/* The list of open files. */
#include "app/workspace.h"

#include "app/task.h"

/* Only the screen has time between keys to read the rest. */
static Database *begin_reading(const App *app, const char *path, Error *error)
{
    ParseOptions options = app_parse_options(app);
    return app->front_end == FRONT_SCREEN ? database_begin(path, app_encoding(app), options, error)
                                          : database_open(path, app_encoding(app), options, error);
}

void app_show(App *app, Database *database)
{
    bool has_games = database_count(database) > 0;
    tasks_leave_file(app);
    uint64_t revision = app->file->document.revision;
    open_file_free(app->file);
    app->file = open_file_new(database, revision, app->front_end != FRONT_SCRIPT);
    app->files[0] = app->file;
    explorer_forget_games(&app->explorer);
    app->focus = has_games ? FOCUS_MOVES : FOCUS_BOARD;
    if (!database->stamp.exists) {
        app_say(app, MESSAGE_NOTE, "%s is a new file: saving will create it.", database->name);
    }
    app_greet_game(app);
}

bool app_open(App *app, const char *path, Error *error)
{
    Database *database = begin_reading(app, path, error);
    if (database != NULL) {
        app_show(app, database);
    }
    return database != NULL;
}
