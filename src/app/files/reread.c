/* Reading the open file again with another language or encoding. */
#include "app/files/reread.h"

#include "app/workspace.h"

static bool show_again(App *app, GameId id, Error *error)
{
    buffer_clear(&app->message);
    bool is_shown = document_show_game(&app->file->document, id, error);
    app_greet_game(app);
    return is_shown;
}

/* The game on a file's board is read again if it had a problem, which the language may cure. */
static bool apply_language(const App *app, Document *document, Error *error)
{
    NodeId node = document->node;
    document->database->options = app_parse_options(app);
    if (document->problem.length == 0 ||
        database_change(document->database, document->id) != NULL) {
        return true;
    }
    if (!document_show_game(document, document->id, error)) {
        return false;
    }
    document_go_to(document, node < document->game.node_count ? node : ROOT_NODE);
    return true;
}

bool reading_apply_language(App *app, Error *error)
{
    uint64_t revision = app->file->document.revision;
    app->options.language_is_set = true;
    bool done = app->reference == NULL || apply_language(app, &app->reference->document, error);
    for (size_t i = 0; i < app->file_count && done; i++) {
        done = apply_language(app, &app->files[i]->document, error);
    }
    if (app->file->document.revision != revision) {
        buffer_clear(&app->message);
        app_greet_game(app);
    }
    return done;
}

static bool open_again(App *app, Error *error)
{
    size_t index = document_game_number(&app->file->document) - 1;
    if (!app_open(app, app->file->document.database->path, error)) {
        return false;
    }
    Document *document = &app->file->document;
    return !document_has_game(document, index + 1) ||
           show_again(app, database_id_at(document->database, index), error);
}

bool reading_apply_encoding(App *app, Error *error)
{
    const Database *database = app->file->document.database;
    Codepage page;
    if (app->options.encoding[0] != '\0' && !codepage_load(&page, app->options.encoding, error)) {
        return false;
    }
    if (database->usual_page == NULL && database->form.transcoded_from[0] == '\0') {
        return true;
    }
    if (database->path == NULL) {
        app_say(app, MESSAGE_NOTE, "Open %s again to read it in that encoding.", database->name);
        return true;
    }
    if (document_is_modified(&app->file->document)) {
        return FAIL(error, "%s must be read again for that: save or undo the changes first",
                    database->name);
    }
    return open_again(app, error);
}
