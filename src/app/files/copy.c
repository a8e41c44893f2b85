/* Copying games to another file, and folding one game into another. */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/reference.h"
#include "app/task.h"
#include "app/workspace.h"
#include "base/plural.h"
#include "db/append.h"
#include "export/export.h"
#include "game/line.h"
#include "game/merge.h"
#include "game/tags.h"

typedef struct {
    const Database *database;
    const GameId *ids;
    size_t count;
} Games;

/* Each of these takes a game that has been read into the parser. */
typedef bool GameTaker(void *target, const Parser *parser, Error *error);

static bool take_each(Games games, GameTaker *take, void *target, Error *error)
{
    Parser parser = parser_new((ParseOptions){0});
    Buffer bytes = {0};
    bool done = true;
    for (size_t i = 0; i < games.count && done; i++) {
        done = database_load(games.database, games.ids[i], &bytes, &parser, error) &&
               take(target, &parser, error);
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return done;
}

static bool add_to_store(void *store, const Parser *parser, Error *error)
{
    Buffer text = {0};
    export_parsed(&EXPORT_FORMATS[0], parser, &(ExportOptions){0}, &text);
    bool done = store_append(store, buffer_slice(&text), error);
    buffer_free(&text);
    return done;
}

static bool copy_to_disk(App *app, Games games, const char *path, Error *error)
{
    Store text = store_empty();
    tasks_prepare_to_block(app);
    bool done = take_each(games, add_to_store, &text, error) &&
                append_to_file(path, &text, app_encoding(app), error);
    store_free(&text);
    return done;
}

static bool check_readable(void *target UNUSED, const Parser *parser, Error *error)
{
    return parser->state != GAME_UNREADABLE ||
           FAIL(error,
                "a game that could not be read can be copied only to a file that is not open");
}

typedef struct {
    Document *document;
    size_t added;
    bool replaces_spare;
} Edit;

static bool add_to_document(void *target, const Parser *parser, Error *error UNUSED)
{
    Edit *edit = target;
    Document *document = edit->document;
    bool takes_place = edit->added == 0 && edit->replaces_spare;
    document_put_game(document, takes_place ? document->id : database_new_id(document->database),
                      &parser->game);
    document_commit(document, edit->added++ > 0);
    return true;
}

/* It is one step of undo there, and the file keeps its place. */
static bool copy_to_open_file(Games games, OpenFile *file, Error *error)
{
    Document *document = &file->document;
    Viewpoint place = {document->id, document->node};
    bool is_untouched = !document_is_modified(document) &&
                        game_tag(&document->game, "TimeControl") == NULL &&
                        opponent_in_file(file)->state != OPPONENT_PLAYING;
    Edit edit = {document, 0,
                 is_untouched && document_game_is_spare(document) &&
                     games.database != document->database};
    document->cause = "copy-to";
    bool done = take_each(games, check_readable, NULL, error) &&
                take_each(games, add_to_document, &edit, error);
    document->cause = NULL;
    document_show(document, place);
    return done;
}

static bool copy(App *app, Games games, Slice name, Error *error)
{
    if (games.count == 0) {
        return FAIL(error, "the list has no games");
    }
    char *path = argument_path(name);
    if (path[0] == '\0') {
        free(path);
        return FAIL(error, "a file name is needed");
    }
    OpenFile *file = app_find_file(app, path);
    bool done = file != NULL ? copy_to_open_file(games, file, error)
                             : copy_to_disk(app, games, path, error);
    if (done) {
        app_say(app, MESSAGE_NOTE,
                file != NULL ? "Copied %zu game%s to %s, which is open and not yet saved."
                             : "Added %zu game%s to %s.",
                games.count, plural(games.count), path);
    }
    free(path);
    return done;
}

static bool run_copy_to(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        return argument_ask_for_file(app, "Copy to: ", "copy-to ", error);
    }
    const Document *document = &app->file->document;
    return copy(app, (Games){document->database, &(GameId){document->id}, 1}, arguments, error);
}

static bool run_copy_list_to(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        return argument_ask_for_file(app, "Copy the listed games to: ", "copy-list-to ", error);
    }
    OpenFile *file = app_listed_file(app);
    const Selection *selection = &file->list.selection;
    game_list_finish(&file->list, &file->document);
    return copy(app, (Games){file->document.database, selection->ids, selection->count}, arguments,
                error);
}

static bool fold_in(void *target, const Parser *parser, Error *error)
{
    App *app = target;
    Document *document = &app->file->document;
    if (parser->state == GAME_UNREADABLE) {
        return FAIL(error, "that game could not be read");
    }
    if (!position_repeats(&document->game.start, &parser->game.start)) {
        return FAIL(error, "that game starts from another position");
    }
    NodeId end = line_end(&document->game, ROOT_NODE);
    NodeId fixed_end = play_fixed_end(app);
    merge_into_game(document_edit(document), &parser->game,
                    fixed_end != ROOT_NODE ? fixed_end : NO_NODE);
    play_update_result(app, end);
    return true;
}

static bool run_merge_game(App *app, Slice arguments, Error *error)
{
    Document *document = &app->file->document;
    GameId id = 0;
    if (!argument_game(document, "merge-game", arguments, &id, error)) {
        return false;
    }
    size_t number = database_index_of(document->database, id) + 1;
    if (id == document->id) {
        return FAIL(error, "game %zu is the one on the board", number);
    }
    if (!take_each((Games){document->database, &id, 1}, fold_in, app, error)) {
        return false;
    }
    app_say(app, MESSAGE_NOTE, "Game %zu is folded into this one; `delete-game %zu` removes it.",
            number, number);
    return true;
}

/* clang-format off */
const Command COPY_COMMANDS[] = {
    {"copy-to", "[FILE]", "", GROUP_FILES, IN_ONLINE_GAME, run_copy_to,
     "Add this game to the end of another file"},
    {"copy-list-to", "[FILE]", "", GROUP_FILES, 0, run_copy_list_to,
     "Add the games of the list to another file"},
    {"merge-game", "N", "", GROUP_EDIT, EDITS, run_merge_game,
     "Fold game N of the file into this game"},
    {0},
};
/* clang-format on */
