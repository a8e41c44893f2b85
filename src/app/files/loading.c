/* Sharing out the time between keys. */
#include "app/files/loading.h"

#include "app/reference.h"
#include "app/task.h"
#include "db/loading.h"

enum {
    /* A larger catalogue takes much memory, and so waits for the list or the tree to need it. */
    MOST_GAMES_CATALOGUED_UNASKED = 2000000,
    GAMES_INDEXED_IN_A_SLICE = 4096,
};

static bool is_huge(const Database *database)
{
    return database->entry_count > MOST_GAMES_CATALOGUED_UNASKED;
}

bool app_is_loading(const App *app)
{
    const Database *database = app->file->document.database;
    bool is_done =
        is_huge(database) ? database_is_indexed(database) : loading_is_complete(database);
    return app->front_end == FRONT_SCREEN && !is_done;
}

int app_loading_percent(const App *app)
{
    const Database *database = app->file->document.database;
    return is_huge(database) ? (int)(database_indexed_share(database) * 100)
                             : loading_progress(database);
}

static bool list_has_work(const App *app)
{
    const OpenFile *file = app_listed_file(app);
    return app->shows_list && !game_list_is_ready(&file->list, &file->document);
}

static bool tree_has_work(const App *app)
{
    return app->shows_tree && !app->shows_list && !reference_is_online(app) &&
           !app_tree_is_ready(app);
}

static Milliseconds deadline(const App *app)
{
    return list_has_work(app) || tree_has_work(app) || app_is_loading(app) ? 0 : NEVER;
}

static void load_on(Database *database)
{
    if (is_huge(database)) {
        database_index_to(database, database->entry_count + GAMES_INDEXED_IN_A_SLICE);
    } else {
        loading_advance(database, monotonic_now() + LOADING_SLICE_MS);
    }
}

/* Does a little of the work, and tells of a file that could not be read to its end. */
static void tick(App *app, Milliseconds now UNUSED)
{
    if (app->shows_list) {
        game_list_update(&app_listed_file(app)->list, &app_listed_file(app)->document);
    } else if (app->shows_tree) {
        reference_refresh(app);
        app_update_tree(app);
    }
    if (app_is_loading(app)) {
        load_on(app->file->document.database);
    }

    Error error;
    if (database_take_failure(app->file->document.database, &error) ||
        (app->shows_tree && database_take_failure(app_tree_file(app)->document.database, &error))) {
        app_complain(app, &error);
    }
}

const Task LOADING_TASK = {.deadline = deadline, .tick = tick};
