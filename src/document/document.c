/* The open file and the game on the board. */
#include "document/document.h"

#include <inttypes.h>
#include <time.h>

#include "game/line.h"
#include "game/tags.h"

void document_go_to(Document *document, NodeId node)
{
    document->node = node;
    document->position = line_position(&document->game, node);
}

static void set_game(Document *document, GameId id, Game game, GameState state)
{
    game_free(&document->game);
    document->id = id;
    document->game = game;
    document->state = state;
    document->is_scratch = false;
    document->problem_node = NO_NODE;
    document->revision++;
    buffer_clear(&document->problem);
    buffer_clear(&document->diagnostic);
    document_go_to(document, ROOT_NODE);
}

static void set_problem(Document *document, const Diagnostic *problem)
{
    const Database *database = document->database;
    const char *file = database->path != NULL ? database->path : database->name;
    buffer_printf(&document->problem, "Line %" PRIu64 ": %s", problem->place.line,
                  problem->message);
    diagnostic_format(problem, file, &document->diagnostic);
}

bool document_show_game(Document *document, GameId id, Error *error)
{
    Parser parser = parser_new((ParseOptions){0});
    Buffer bytes = {0};
    bool loaded = database_load(document->database, id, &bytes, &parser, error);
    if (loaded) {
        set_game(document, id, game_clone(&parser.game), parser.state);
        document->problem_node = parser.problem_node;
        const Diagnostic *worst = diagnostics_worst(&parser.diagnostics);
        if (worst != NULL) {
            set_problem(document, worst);
        }
    }
    buffer_free(&bytes);
    parser_free(&parser);
    return loaded;
}

/* An amendment may have deleted the move that a viewpoint names, or one that leads to it. */
static NodeId nearest_in_tree(const Game *game, NodeId node)
{
    NodeId nearest = node < game->node_count ? node : ROOT_NODE;
    for (node = nearest; node != ROOT_NODE; node = game_node(game, node)->parent) {
        NodeId parent = game_node(game, node)->parent;
        NodeId child = game_node(game, parent)->child;
        while (child != NO_NODE && child != node) {
            child = game_node(game, child)->sibling;
        }
        if (child == NO_NODE) {
            nearest = parent;
        }
    }
    return nearest;
}

void document_show(Document *document, Viewpoint view)
{
    Error error;
    if (document_show_game(document, view.game, &error)) {
        document_go_to(document, nearest_in_tree(&document->game, view.node));
    } else {
        set_game(document, view.game, game_new(), GAME_UNREADABLE);
        buffer_add(&document->problem, error.message);
        buffer_printf(&document->diagnostic, "tabiya: %s\n", error.message);
    }
}

void document_show_scratch(Document *document, GameId id, Game game, NodeId node)
{
    set_game(document, id, game, GAME_WHOLE);
    document->is_scratch = true;
    document_go_to(document, node);
}

static Game game_of_today(void)
{
    Game game = game_new();
    char date[16];
    time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local) != NULL && strftime(date, sizeof date, "%Y.%m.%d", &local) > 0) {
        game_set_tag(&game, slice_of("Date"), slice_of(date));
    }
    return game;
}

void document_init(Document *document, Database *database)
{
    *document = (Document){.database = database};
    if (database_count(database) == 0) {
        Change first = change_to(database_new_id(database), game_of_today());
        database_swap(database, &first);
    }
    document_show(document, (Viewpoint){database_id_at(database, 0), ROOT_NODE});
}

void document_free(Document *document)
{
    history_free(&document->history);
    database_free(document->database);
    game_free(&document->game);
    buffer_free(&document->problem);
    buffer_free(&document->diagnostic);
}

size_t document_game_number(const Document *document)
{
    return database_index_of(document->database, document->id) + 1;
}

size_t document_game_count(const Document *document)
{
    return database_count(document->database);
}

bool document_has_game(Document *document, size_t number)
{
    database_index_to(document->database, number);
    return number >= 1 && number <= document_game_count(document);
}

static Viewpoint viewpoint(const Document *document)
{
    return (Viewpoint){document->id, document->node};
}

Game *document_edit(Document *document)
{
    if (!document->is_editing) {
        document->is_editing = true;
        document->before_edit = viewpoint(document);
    }
    document->revision++;
    return &document->game;
}

static bool has_telling_tags(const Game *game)
{
    for (size_t i = 0; i < game->tag_count; i++) {
        Slice name = game_tag_name(game, i);
        bool is_automatic = slice_is(name, "Date") || slice_is(name, "Result");
        if (!is_automatic && game_known_tag(game, name.data) != NULL) {
            return true;
        }
    }
    return false;
}

/* A position or names alone are worth keeping, except in the game that is still being set up: the
 * last one, until it is saved. */
bool document_game_is_empty(const Document *document)
{
    const Game *game = &document->game;
    if (document->is_relayed || document->state != GAME_WHOLE || !game_is_blank(game) ||
        game_result(game) != RESULT_UNKNOWN) {
        return false;
    }
    bool is_being_set_up = document->id >= document->database->first_unsaved &&
                           document_game_number(document) == document_game_count(document);
    return is_being_set_up || !has_telling_tags(game);
}

Game *document_edit_new_game(Document *document, const Position *start)
{
    Game *game = document_edit(document);
    if (!document_game_is_empty(document)) {
        set_game(document, database_new_id(document->database), game_of_today(), GAME_WHOLE);
    }
    game_remove_tag(game, slice_of("Variant"));
    game_set_start(game, start);
    document_go_to(document, ROOT_NODE);
    return game;
}

bool document_game_is_spare(const Document *document)
{
    return document->id >= document->database->first_unsaved && document_game_is_empty(document);
}

void document_put_game(Document *document, GameId id, const Game *game)
{
    document_edit(document);
    set_game(document, id, game_clone(game), GAME_WHOLE);
}

static void record(Document *document, Change change, Viewpoint before, bool joined)
{
    database_swap(document->database, &change);
    history_record(&document->history,
                   (Step){change, before, viewpoint(document), 0, joined, document->cause});
}

static bool is_as_stored(const Document *document)
{
    if (!database_has(document->database, document->id)) {
        return false;
    }
    Parser parser = parser_new((ParseOptions){0});
    Buffer bytes = {0};
    Error error;
    bool is_same = database_load(document->database, document->id, &bytes, &parser, &error) &&
                   game_equals(&parser.game, &document->game);
    buffer_free(&bytes);
    parser_free(&parser);
    return is_same;
}

void document_commit(Document *document, bool joined)
{
    bool is_changed = document->is_editing && !document->is_scratch && !is_as_stored(document);
    document->is_editing = false;
    if (is_changed) {
        record(document, change_to(document->id, game_clone(&document->game)),
               document->before_edit, joined);
    }
}

void document_roll_back(Document *document)
{
    if (document->is_editing) {
        document->is_editing = false;
        document_show(document, document->before_edit);
    }
}

static void swap_without_step(Document *document, Change change)
{
    database_swap(document->database, &change);
    change_free(&change);
}

void document_mirror(Document *document, const Game *game)
{
    uint64_t serial = document->history.last_serial + 1;
    swap_without_step(document, change_to(document->id, game_clone(game)));
    history_free(&document->history);
    document->history = (History){.last_serial = serial, .base_serial = serial};
    document->is_editing = false;
    set_game(document, document->id, game_clone(game), GAME_WHOLE);
}

void document_delete_game(Document *document, GameId id, bool joined)
{
    Viewpoint before = viewpoint(document);
    size_t index = document_game_number(document) - 1;
    bool has_next = document_has_game(document, index + 2);
    size_t count = document_game_count(document);
    if (count == 1) {
        document_edit(document);
        set_game(document, database_new_id(document->database), game_of_today(), GAME_WHOLE);
        document_commit(document, joined);
    } else if (id == document->id) {
        size_t neighbour = has_next ? index + 1 : index - 1;
        document_show(document,
                      (Viewpoint){database_id_at(document->database, neighbour), ROOT_NODE});
    }
    record(document, (Change){.id = id, .kind = CHANGE_DELETED}, before, joined || count == 1);
}

void document_receive_game(Document *document, GameId id, const Game *game)
{
    swap_without_step(document, change_to(id, game_clone(game)));
    if (id == document->id && !document->is_scratch) {
        document_show(document, viewpoint(document));
    }
}

void document_amend_game(Document *document, GameId id, Amendment amendment)
{
    history_amend(&document->history, id, amendment);
    if (!database_has(document->database, id)) {
        return;
    }
    const Game *stored = database_change(document->database, id)->game;
    Game game = game_clone(stored);
    amendment.apply(&game, amendment.context);
    if (!game_equals(&game, stored)) {
        document_receive_game(document, id, &game);
    }
    game_free(&game);
}

void document_forget_game(Document *document, GameId id)
{
    if (id != document->id && id >= document->database->first_unsaved &&
        !history_mentions(&document->history, id)) {
        swap_without_step(document, (Change){.id = id, .kind = CHANGE_NONE});
    }
}

bool document_undo(Document *document)
{
    Viewpoint view;
    if (!history_undo(&document->history, document->database, &view)) {
        return false;
    }
    document_show(document, view);
    return true;
}

bool document_redo(Document *document)
{
    Viewpoint view;
    if (!history_redo(&document->history, document->database, &view)) {
        return false;
    }
    document_show(document, view);
    return true;
}

bool document_is_modified(const Document *document)
{
    return history_state(&document->history) != document->saved_state;
}

void document_mark_saved(Document *document)
{
    document->saved_state = history_state(&document->history);
}
