/* Reading the open file again with another language or encoding. */
#include "app/reading.h"

#include "app/app.h"

ParseOptions reading_options(const Options *options)
{
    return (ParseOptions){
        .language = (Language)options->language,
        .language_is_preferred = options->language_is_set,
        .is_for_board = true,
    };
}

static bool show_again(App *app, GameId id, Error *error)
{
    buffer_clear(&app->message);
    bool is_shown = document_show_game(&app->document, id, error);
    app_greet_game(app);
    return is_shown;
}

bool reading_apply_language(App *app, Error *error)
{
    Document *document = &app->document;
    app->options.language_is_set = true;
    document->database->options = reading_options(&app->options);
    if (document->problem.length == 0 ||
        database_change(document->database, document->id) != NULL) {
        return true;
    }

    NodeId node = document->node;
    if (!show_again(app, document->id, error)) {
        return false;
    }
    document_go_to(document, node < document->game.node_count ? node : ROOT_NODE);
    return true;
}

static bool open_again(App *app, Error *error)
{
    Document *document = &app->document;
    size_t index = document_game_number(document) - 1;
    if (!app_open(app, document->database->path, error)) {
        return false;
    }
    return !document_has_game(document, index + 1) ||
           show_again(app, database_id_at(document->database, index), error);
}

bool reading_apply_encoding(App *app, Error *error)
{
    const Database *database = app->document.database;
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
    if (document_is_modified(&app->document)) {
        return FAIL(error, "%s must be read again for that: save or undo the changes first",
                    database->name);
    }
    return open_again(app, error);
}
