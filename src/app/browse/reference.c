/* The reference file: opening it, reading its games, and quoting them. */
#include <limits.h>
#include <stdlib.h>

#include "app/browse/tree.h"
#include "app/command.h"
#include "app/play/play.h"
#include "export/formats.h"
#include "game/edit.h"
#include "game/line.h"
#include "game/tags.h"
#include "io/path.h"

static Database *open_reference(const App *app, Error *error)
{
    char *path = path_expand_home(slice_of(app->options.reference));
    Database *database = NULL;
    if (strcmp(path, "-") == 0 || !file_stamp(path).exists) {
        error_set(error, "cannot read %s: there is no such file", path);
    } else {
        database = database_begin(path, app_encoding(app), app_parse_options(app), error);
    }
    free(path);
    return database;
}

bool tree_apply_reference(App *app, Error *error)
{
    bool is_named = app->options.reference[0] != '\0';
    Database *reference = is_named ? open_reference(app, error) : NULL;
    if (is_named && reference == NULL) {
        return false;
    }
    game_list_widen(&app->file->list);
    explorer_forget_games(&app->explorer);
    database_free(app->explorer.reference);
    app->explorer.reference = reference;
    return true;
}

static bool read_game(Database *reference, Slice number_text, Parser *parser, Error *error)
{
    int number = 0;
    if (reference == NULL) {
        return FAIL(error, "there is no reference file: `set reference=FILE` names one");
    }
    if (!slice_to_int(number_text, 1, INT_MAX, &number)) {
        return FAIL(error, "the number of a game in %s is needed", reference->name);
    }
    database_index_to(reference, (size_t)number);
    if ((size_t)number > database_count(reference)) {
        return FAIL(error, "there is no game %d: %s has %zu", number, reference->name,
                    database_count(reference));
    }

    Buffer bytes = {0};
    bool is_loaded = database_load(reference, (GameId)number - 1, &bytes, parser, error);
    buffer_free(&bytes);
    return is_loaded && (parser->state != GAME_UNREADABLE ||
                         FAIL(error, "game %d of %s cannot be read", number, reference->name));
}

static bool run_reference_game(App *app, Slice arguments, Error *error)
{
    Parser parser = parser_new((ParseOptions){0});
    bool is_read = read_game(app->explorer.reference, arguments, &parser, error);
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
    PositionPattern pattern = pattern_of(&document->position);
    NodeId start = document->node;
    NodeId node = pattern_find(&pattern, source);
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
    bool is_quoted = read_game(app->explorer.reference, arguments, &parser, error) &&
                     quote(app, &parser.game, error);
    parser_free(&parser);
    return is_quoted;
}

/* clang-format off */
const Command REFERENCE_COMMANDS[] = {
    {"quote", "N", "", GROUP_EDIT, EDITS, run_quote,
     "Add the rest of the reference file's game N here"},
    {"reference-game", "N", "", GROUP_SHOW, 0, run_reference_game,
     "Show game N of the reference file"},
    {0},
};
/* clang-format on */
