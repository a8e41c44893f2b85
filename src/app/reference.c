/* Keeping the reference file in step with the option, the open files and the disk. */
#include "app/reference.h"

#include <stdlib.h>

#include "app/arguments.h"
#include "app/workspace.h"
#include "db/save.h"

/* How long a position stands before Lichess is asked: longer than between repeats of a key. */
enum { SETTLING_MS = 300 };

static void set_reference(App *app, OpenFile *file)
{
    OpenFile *old = app->reference;
    if (old != NULL && old != file) {
        old->is_visit = false;
        if (!app_has_file(app, old)) {
            open_file_free(old);
        }
    }
    app->lists_reference = app->lists_reference && old == file;
    app->reference = file;
}

static OpenFile *open_reference(const App *app, const char *path, Error *error)
{
    if (strcmp(path, "-") == 0 || !file_stamp(path).exists) {
        error_set(error, "cannot read %s: there is no such file", path);
        if (slice_starts_with(slice_of(path), "lichess:")) {
            error_set(error, "%s; the explorer is lichess:masters or lichess:players",
                      error->message);
        }
        return NULL;
    }
    Database *database = database_begin(path, app_encoding(app), app_parse_options(app), error);
    return database != NULL ? open_file_new(database, false) : NULL;
}

static bool names_explorer(const App *app)
{
    ExplorerGames games;
    return explorer_games_named(app->options.reference, &games);
}

bool reference_apply(App *app, Error *error)
{
    char *path = argument_path(slice_of(app->options.reference));
    bool is_named = names_explorer(app) ? file_stamp(path).exists : path[0] != '\0';
    OpenFile *file = is_named ? app_find_file(app, path) : NULL;
    if (is_named && file == NULL) {
        file = open_reference(app, path, error);
    }
    free(path);
    if (is_named && file == NULL) {
        return false;
    }
    game_list_widen(&app->file->list);
    set_reference(app, file);
    return true;
}

static void copy_filter(OpenFile *to, const OpenFile *from)
{
    Error cannot_fail; /* the text has been read once */
    Slice text = buffer_slice(&from->list.filter_text);
    if (!slice_same(text, buffer_slice(&to->list.filter_text))) {
        size_t place = 0;
        game_list_set_filter(&to->list, text, &place, &cannot_fail);
    }
}

static bool is_out_of_date(const App *app, const char *path)
{
    if (app->reference == NULL || app_has_file(app, app->reference)) {
        return true;
    }
    FileStamp present = file_stamp(path);
    return !file_stamps_equal(&present, &app->reference->document.database->stamp);
}

/* If the file can no longer be read, the games that it had stay in use. */
static void follow_file(App *app, const char *path)
{
    Error ignored;
    OpenFile *file = app_find_file(app, path);
    if (file == NULL && is_out_of_date(app, path) && !(app->shows_list && app->lists_reference)) {
        file = open_reference(app, path, &ignored);
        if (file != NULL && app->reference != NULL) {
            copy_filter(file, app->reference);
        }
    }
    if (file != NULL) {
        set_reference(app, file);
    }
}

void reference_refresh(App *app)
{
    char *path = argument_path(slice_of(app->options.reference));
    if (path[0] != '\0') {
        follow_file(app, path);
    }
    free(path);

    /* Away from the screen no list shows which file a filter is for, so one serves both. */
    if (app->front_end != FRONT_SCREEN && app->reference != NULL &&
        !app_has_file(app, app->reference)) {
        copy_filter(app->reference, app->file);
    }
}

bool reference_is_at(const App *app, const char *path)
{
    return app->reference != NULL && database_is_at(app->reference->document.database, path);
}

bool reference_is_online(const App *app)
{
    return app->reference == NULL && names_explorer(app);
}

bool reference_check_games(const App *app, Error *error)
{
    return !reference_is_online(app) ||
           FAIL(error, "Lichess's explorer has no games to list: `set reference=FILE` names some");
}

OpenFile *app_tree_file(const App *app)
{
    return app->reference != NULL ? app->reference : app->file;
}

OpenFile *app_listed_file(const App *app)
{
    bool is_closed = app->front_end == FRONT_SCREEN && !app->shows_list;
    return app->lists_reference && !is_closed ? app_tree_file(app) : app->file;
}

static void free_remote_tree(void *remote)
{
    remote_tree_free(remote);
}

RemoteTree *app_remote_tree(const App *app)
{
    static const StateType TYPE = {sizeof(RemoteTree), free_remote_tree};
    return state_get(app->states, &TYPE);
}

static ExplorerQuery query_for_board(const App *app)
{
    ExplorerQuery query = {.position = app->file->document.position};
    explorer_games_named(app->options.reference, &query.games);
    return query;
}

bool app_remote_tree_is_current(const App *app)
{
    const RemoteTree *remote = app_remote_tree(app);
    ExplorerQuery query = query_for_board(app);
    return reference_is_online(app) && remote->state != REMOTE_STOPPED &&
           explorer_queries_equal(&remote->query, &query);
}

Explorer *app_explorer(const App *app)
{
    return reference_is_online(app) ? &app_remote_tree(app)->shown : &app_tree_file(app)->explorer;
}

bool app_tree_is_ready(const App *app)
{
    if (reference_is_online(app)) {
        return app_remote_tree_is_current(app) && app_remote_tree(app)->state == REMOTE_READY;
    }
    const OpenFile *file = app_tree_file(app);
    return explorer_is_ready(&file->explorer, file->document.database, &file->list,
                             &app->file->document.position);
}

void app_update_tree(App *app)
{
    if (reference_is_online(app)) {
        ExplorerQuery query = query_for_board(app);
        remote_tree_follow(app_remote_tree(app), &query, monotonic_now() + SETTLING_MS);
        return;
    }
    OpenFile *file = app_tree_file(app);
    explorer_update(&file->explorer, file->document.database, &file->list,
                    &app->file->document.position);
}
