/* Moving about in a game, and from game to game. */
#include <limits.h>

#include "app/analyse/lines.h"
#include "app/command.h"
#include "app/repertoire/shown.h"
#include "app/task.h"
#include "game/line.h"

enum { SKIPPED_PLIES = 10 };

static bool read_count(Slice arguments, int *count, Error *error)
{
    *count = 1;
    return arguments.length == 0 || slice_to_int(arguments, 0, INT_MAX, count) ||
           FAIL(error, "'%.*s' is not a number of moves", SLICE_ARGS(arguments));
}

/* Goes forward, or back for a negative count, as far as there are moves. */
static NodeId stepped(const Game *game, NodeId node, int plies)
{
    for (; plies > 0 && game_node(game, node)->child != NO_NODE; plies--) {
        node = game_node(game, node)->child;
    }
    for (; plies < 0 && node != ROOT_NODE; plies++) {
        node = game_node(game, node)->parent;
    }
    return node;
}

static bool step(App *app, int plies)
{
    if (lines_is_playing(app)) {
        lines_step(app, plies);
        return true;
    }
    Document *document = &app->file->document;
    document_go_to(document, stepped(&document->game, document->node, plies));
    if (document->node == document->problem_node && app->front_end != FRONT_SCRIPT) {
        app_greet_game(app);
    }
    return true;
}

static bool follow_transposition(App *app, Error *error)
{
    Document *document = &app->file->document;
    Viewpoint sequel;
    if (!repertoire_find_sequel(app, document->node, &sequel)) {
        return true;
    }
    if (sequel.game == document->id) {
        app_say(app, MESSAGE_NOTE, "The line transposes to this one.");
    } else if (document_show_game(document, sequel.game, error)) {
        app_say(app, MESSAGE_NOTE, "The line transposes to game %zu.",
                document_game_number(document));
    } else {
        return false;
    }
    document_go_to(document, sequel.node);
    return true;
}

static bool run_next(App *app, Slice arguments, Error *error)
{
    int count = 0;
    return read_count(arguments, &count, error) &&
           (count == 0 || lines_is_playing(app) || follow_transposition(app, error)) &&
           step(app, count);
}

static bool run_back(App *app, Slice arguments, Error *error)
{
    int count = 0;
    return read_count(arguments, &count, error) && step(app, -count);
}

static bool run_skip_next(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    return step(app, SKIPPED_PLIES);
}

static bool run_skip_back(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    return step(app, -SKIPPED_PLIES);
}

static bool run_start(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    return step(app, -INT_MAX);
}

static bool run_end(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    return step(app, INT_MAX);
}

/* The node that many plies from the start, in the line through `node`; or NO_NODE. */
static NodeId node_at_depth(const Game *game, NodeId node, int depth)
{
    NodeId found = stepped(game, node, depth - (int)line_length(game, node));
    return (int)line_length(game, found) == depth ? found : NO_NODE;
}

/* The move is looked for in the current line, and then in the main line. Move 0 is the start. */
static bool run_goto(App *app, Slice arguments, Error *error)
{
    Document *document = &app->file->document;
    const Game *game = &document->game;
    Slice rest = arguments;
    Slice digits = slice_take_until(&rest, '.');
    bool is_black = slice_is(rest, ".") || slice_is(rest, "..");
    int number = 0;
    if (!slice_to_int(digits, 0, INT_MAX / 2, &number) || (rest.length > 0 && !is_black)) {
        return FAIL(error, "`goto` takes a move number, such as 14 or 14...");
    }

    int ply = is_black ? number * 2 : number * 2 - 1;
    int depth = number == 0 ? 0 : ply - position_ply(&game->start);
    NodeId found = node_at_depth(game, document->node, depth);
    if (found == NO_NODE) {
        found = node_at_depth(game, ROOT_NODE, depth);
    }
    if (found == NO_NODE) {
        return FAIL(error, "this game has no move %d for %s", number, is_black ? "Black" : "White");
    }
    document_go_to(document, found);
    return true;
}

/* Without an alternative to this move, one to the next move is what the user sees below it. */
static bool run_next_variation(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    Document *document = &app->file->document;
    NodeId next = line_next_alternative(&document->game, document->node);
    if (next == NO_NODE) {
        app_say(app, MESSAGE_NOTE, "There is no further variation here.");
    } else {
        document_go_to(document, next);
    }
    return true;
}

static bool go_to_alternative(App *app, bool first)
{
    Document *document = &app->file->document;
    const Game *game = &document->game;
    NodeId start = line_variation_start(game, document->node);
    if (start == NO_NODE) {
        app_say(app, MESSAGE_NOTE, "This is the main line.");
    } else if (first) {
        document_go_to(document, game_node(game, game_node(game, start)->parent)->child);
    } else {
        document_go_to(document, line_previous_sibling(game, start));
    }
    return true;
}

static bool run_previous_variation(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    return go_to_alternative(app, false);
}

static bool run_leave(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    return go_to_alternative(app, true);
}

static bool run_autoplay(App *app, Slice arguments UNUSED, Error *error)
{
    if (app->autoplay_at != NEVER) {
        app->autoplay_at = NEVER;
        return true;
    }
    if (document_node(&app->file->document)->child == NO_NODE) {
        return FAIL(error, "there are no more moves to play");
    }
    app->in_hand = NO_SQUARE;
    app->autoplay_at = monotonic_now();
    return true;
}

static void autoplay_step(App *app, Milliseconds now)
{
    if (now < app->autoplay_at) {
        return;
    }
    Document *document = &app->file->document;
    if (document_node(document)->child != NO_NODE) {
        document_go_to(document, document_node(document)->child);
    }
    app->autoplay_at =
        document_node(document)->child != NO_NODE ? now + app->options.autoplay : NEVER;
}

static Milliseconds autoplay_deadline(const App *app)
{
    return app->autoplay_at;
}

const Task AUTOPLAY_TASK = {.deadline = autoplay_deadline, .tick = autoplay_step};

static bool show_game(App *app, size_t number, Error *error)
{
    Document *document = &app->file->document;
    if (!document_has_game(document, number)) {
        return FAIL(error, "there is no game %zu: the file has %s%zu", number,
                    database_is_indexed(document->database) ? "" : "at least ",
                    document_game_count(document));
    }
    if (!document_show_game(document, database_id_at(document->database, number - 1), error)) {
        return false;
    }
    app_greet_game(app);
    return true;
}

static bool run_game(App *app, Slice arguments, Error *error)
{
    int number = 0;
    if (!slice_to_int(arguments, 0, INT_MAX, &number)) {
        return FAIL(error, "`game` takes a number from 1 to %zu",
                    document_game_count(&app->file->document));
    }
    return show_game(app, (size_t)number, error);
}

static bool follows_list(const App *app)
{
    return app->front_end == FRONT_SCREEN && game_list_differs_from_file(&app->file->list);
}

static bool step_in_list(App *app, bool forward, Error *error)
{
    Document *document = &app->file->document;
    GameList *list = &app->file->list;
    GameId id = 0;
    game_list_finish(list, document);
    if (!game_list_find_neighbour(list, document, forward, &id)) {
        return forward ? FAIL(error, "the filtered or sorted list has no later game")
                       : FAIL(error, "the filtered or sorted list has no earlier game");
    }
    if (!show_game(app, database_index_of(document->database, id) + 1, error)) {
        return false;
    }
    game_list_go_to_match(list, document);
    return true;
}

static bool run_next_game(App *app, Slice arguments UNUSED, Error *error)
{
    if (follows_list(app)) {
        return step_in_list(app, true, error);
    }
    size_t number = document_game_number(&app->file->document);
    if (!document_has_game(&app->file->document, number + 1)) {
        return FAIL(error, "this is the last game");
    }
    return show_game(app, number + 1, error);
}

static bool run_previous_game(App *app, Slice arguments UNUSED, Error *error)
{
    if (follows_list(app)) {
        return step_in_list(app, false, error);
    }
    size_t number = document_game_number(&app->file->document);
    if (number == 1) {
        return FAIL(error, "this is the first game");
    }
    return show_game(app, number - 1, error);
}

/* clang-format off */
const Command NAVIGATE_COMMANDS[] = {
    {"next", "[N]", ".", GROUP_MOVE_ABOUT, IN_ONLINE_GAME, run_next,
     "Go forward one move, or N"},
    {"back", "[N]", ",", GROUP_MOVE_ABOUT, ONLY_LOOKS, run_back,
     "Go back one move, or N"},
    {"skip-next", "", "PgDn", GROUP_MOVE_ABOUT, ONLY_LOOKS, run_skip_next,
     "Go forward ten plies"},
    {"skip-back", "", "PgUp", GROUP_MOVE_ABOUT, ONLY_LOOKS, run_skip_back,
     "Go back ten plies"},
    {"start", "", "Home", GROUP_MOVE_ABOUT, ONLY_LOOKS, run_start,
     "Go to the start of the game"},
    {"end", "", "End", GROUP_MOVE_ABOUT, ONLY_LOOKS, run_end,
     "Go to the end of the line"},
    {"goto", "N[...]", "", GROUP_MOVE_ABOUT, ONLY_LOOKS, run_goto,
     "Go to White's move N, or with dots to Black's"},
    {"next-variation", "", ">", GROUP_MOVE_ABOUT, 0, run_next_variation,
     "Go to the next alternative to this move"},
    {"previous-variation", "", "<", GROUP_MOVE_ABOUT, 0, run_previous_variation,
     "Go to the previous alternative"},
    {"leave", "", "-", GROUP_MOVE_ABOUT, 0, run_leave,
     "Leave the variation, for the move that it replaces"},
    {"autoplay", "", "p", GROUP_MOVE_ABOUT, SCREEN_ONLY | KEEPS_PLAYING, run_autoplay,
     "Play through the moves, or stop"},
    {"game", "N", "", GROUP_MOVE_ABOUT, 0, run_game,
     "Go to game N of the file"},
    {"next-game", "", "]", GROUP_MOVE_ABOUT, 0, run_next_game,
     "Go to the next game, on screen by the list"},
    {"previous-game", "", "[", GROUP_MOVE_ABOUT, 0, run_previous_game,
     "Go to the previous game"},
    {0},
};
/* clang-format on */
