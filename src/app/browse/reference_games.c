/* Looking at the reference file's games, and quoting them. */
#include <limits.h>
#include <stdlib.h>

#include "app/command.h"
#include "app/play/play.h"
#include "app/reference.h"
#include "app/workspace.h"
#include "export/formats.h"
#include "game/edit.h"
#include "game/line.h"
#include "game/tags.h"

static bool find_game(App *app, Slice number_text, GameId *id, Error *error)
{
    int number = 0;
    reference_refresh(app);
    if (!reference_check_games(app, error)) {
        return false;
    }
    if (app->reference == NULL) {
        return FAIL(error, "there is no reference file: `set reference=FILE` names one");
    }
    Document *document = &app->reference->document;
    const char *name = open_file_name(app->reference);
    if (!slice_to_int(number_text, 1, INT_MAX, &number)) {
        return FAIL(error, "the number of a game in %s is needed", name);
    }
    if (!document_has_game(document, (size_t)number)) {
        return FAIL(error, "there is no game %d: %s has %zu", number, name,
                    document_game_count(document));
    }
    *id = database_id_at(document->database, (size_t)number - 1);
    return true;
}

static bool read_game(App *app, Slice number, Parser *parser, Error *error)
{
    GameId id = 0;
    Buffer bytes = {0};
    bool is_loaded = find_game(app, number, &id, error) &&
                     database_load(app->reference->document.database, id, &bytes, parser, error);
    buffer_free(&bytes);
    return is_loaded && (parser->state != GAME_UNREADABLE ||
                         FAIL(error, "game %.*s of %s cannot be read", SLICE_ARGS(number),
                              open_file_name(app->reference)));
}

static void switch_to_reference(App *app)
{
    OpenFile *reference = app->reference;
    OpenFile *own = app->file != reference ? app->file : app->own_file;
    if (!app_has_file(app, reference)) {
        reference->is_visit = true;
        reference->was_flipped = app->flipped;
        reference->recovery.is_enabled = true;
        app_add_file(app, reference);
    }
    app_switch(app, reference);
    app->own_file = own;
    app->shows_list = false;
}

/* The game opens at the position that was on the board, if it has that. */
static bool visit(App *app, Slice number, Error *error)
{
    GameId id = 0;
    ExactPosition sought = exact_position_of(&app->file->document.position);
    if (!find_game(app, number, &id, error) ||
        !document_show_game(&app->reference->document, id, error)) {
        return false;
    }
    switch_to_reference(app);
    Document *document = &app->file->document;
    NodeId node = exact_position_find(&sought, &document->game);
    document_go_to(document, node != NO_NODE ? node : ROOT_NODE);
    app_set_focus(app, FOCUS_MOVES);

    Key cancel = keymap_key(&app->keymap, "cancel");
    if (app->own_file != NULL && cancel != NO_KEY) {
        app_say(app, MESSAGE_NOTE, "%s returns to your own game.", name_of_key(cancel).text);
    }
    app_greet_game(app);
    return true;
}

static bool run_reference_game(App *app, Slice arguments, Error *error)
{
    if (app->front_end == FRONT_SCREEN) {
        return visit(app, arguments, error);
    }
    Parser parser = parser_new((ParseOptions){0});
    bool is_read = read_game(app, arguments, &parser, error);
    if (is_read) {
        export_text(&parser.game, &(ExportOptions){.language = app_language(app)}, &app->output);
    }
    parser_free(&parser);
    return is_read;
}

/* As in a book: "1-0 Tal - Botvinnik, Moscow 1960". */
static void add_citation(const Game *game, Buffer *out)
{
    const char *white = game_known_tag(game, "White");
    const char *black = game_known_tag(game, "Black");
    const char *event = game_known_tag(game, "Event");
    const char *date = game_known_tag(game, "Date");
    if (game_result(game) != RESULT_UNKNOWN) {
        buffer_printf(out, "%s ", result_text(game_result(game)));
    }
    buffer_printf(out, "%s - %s", white != NULL ? white : "?", black != NULL ? black : "?");
    if (event != NULL) {
        buffer_printf(out, ", %s", event);
    }
    if (date != NULL && strspn(date, "0123456789") == 4) {
        buffer_printf(out, " %.4s", date);
    }
}

/* A game with no moves has nothing to branch from, and is filled in. */
static void branch_at(Document *document, NodeId fixed_end)
{
    if (document->node == fixed_end && fixed_end != ROOT_NODE) {
        document_go_to(document, edit_repeat_move(document_edit(document), fixed_end));
    }
}

static bool play_rest_of(App *app, const Game *source, NodeId node, Error *error)
{
    NodeId fixed_end = play_fixed_end(app);
    branch_at(&app->file->document, fixed_end);
    for (; game_node(source, node)->child != NO_NODE; node = game_node(source, node)->child) {
        if (!play_move(app, line_next_move(source, node), error)) {
            return false;
        }
        branch_at(&app->file->document, fixed_end);
    }
    return true;
}

static bool quote(App *app, const Game *source, Error *error)
{
    Document *document = &app->file->document;
    ExactPosition sought = exact_position_of(&document->position);
    NodeId start = document->node;
    NodeId node = exact_position_find(&sought, source);
    if (node == NO_NODE || game_node(source, node)->child == NO_NODE) {
        return FAIL(error, "that game does not go on from this position");
    }

    if (!play_rest_of(app, source, node, error)) {
        return false;
    }
    Buffer citation = {0};
    add_citation(source, &citation);
    game_add_comment_once(document_edit(document), document->node, COMMENT_AFTER,
                          buffer_slice(&citation));
    document_go_to(document, start);
    app_say(app, MESSAGE_NOTE, "Quoted %s.", buffer_text(&citation));
    buffer_free(&citation);
    return true;
}

static bool run_quote(App *app, Slice arguments, Error *error)
{
    Parser parser = parser_new((ParseOptions){0});
    bool is_quoted = read_game(app, arguments, &parser, error) && quote(app, &parser.game, error);
    parser_free(&parser);
    return is_quoted;
}

/* clang-format off */
const Command REFERENCE_COMMANDS[] = {
    {"quote", "N", "", GROUP_EDIT, EDITS | GIVES_HELP, run_quote,
     "Add the rest of the reference file's game N here"},
    {"reference-game", "N", "", GROUP_SHOW, GIVES_HELP, run_reference_game,
     "Show game N of the reference file"},
    {0},
};
/* clang-format on */
