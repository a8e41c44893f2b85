/* The opening tree, and the games behind its moves. */
#include "app/browse/tree.h"

#include "app/browse/list.h"
#include "app/command.h"
#include "app/online/explorer.h"
#include "app/play/play.h"
#include "app/reference.h"

/* Keys come faster than frames, so the tree may still be that of an earlier position. */
static void catch_up(App *app)
{
    reference_refresh(app);
    app_update_tree(app);
}

static bool count_all(App *app, Error *error)
{
    catch_up(app);
    while (!app_tree_is_ready(app)) {
        app_update_tree(app);
    }
    return !database_take_failure(app_tree_file(app)->document.database, error);
}

static void toggle_panel(App *app)
{
    app->shows_tree = !app->shows_tree || app->shows_list; /* the list covers it */
    if (app->shows_list) {
        list_hide(app);
    }
    if (app->shows_tree) {
        app->tree_returns_to_board = app->focus == FOCUS_BOARD;
        app_set_focus(app, FOCUS_TREE);
    } else if (app->focus == FOCUS_TREE) {
        app_set_focus(app, app->tree_returns_to_board ? FOCUS_BOARD : FOCUS_MOVES);
    }
}

static bool run_tree(App *app, Slice arguments UNUSED, Error *error)
{
    if (app->front_end == FRONT_SCREEN) {
        toggle_panel(app);
        return true;
    }
    reference_refresh(app);
    if (reference_is_online(app)) {
        return online_tree_print(app, error);
    }
    if (!count_all(app, error)) {
        return false;
    }
    opening_tree_write_text(&app_explorer(app)->tree, app_language(app), &app->output);
    return true;
}

void tree_move_cursor(App *app, long rows)
{
    catch_up(app);
    explorer_move_cursor(app_explorer(app), &app->file->document, rows);
}

/* NO_MOVE if the tree is empty. */
static Move picked_move(App *app)
{
    catch_up(app);
    const Explorer *explorer = app_explorer(app);
    size_t cursor = explorer_cursor(explorer, &app->file->document);
    return explorer->tree.count > 0 ? explorer->tree.branches[cursor].move : NO_MOVE;
}

bool tree_play_picked(App *app, Error *error)
{
    Move move = picked_move(app);
    return move != NO_MOVE ? play_move(app, move, error)
                           : FAIL(error, "the tree has no move to play here");
}

static bool run_tree_games(App *app, Slice arguments, Error *error)
{
    const Position *position = &app->file->document.position;
    Move move = app->focus == FOCUS_TREE ? picked_move(app) : NO_MOVE;
    if (arguments.length > 0 &&
        move_input_read(position, arguments, app_notation(app), &move, error) != INPUT_LEGAL) {
        return false;
    }
    reference_refresh(app);
    if (!reference_check_games(app, error)) {
        return false;
    }
    GameList *list = &app_tree_file(app)->list;
    if (app->front_end != FRONT_SCREEN) {
        game_list_set_order(list, app->file->list.order);
    }
    game_list_narrow(list, position, move);
    app->lists_reference = app_tree_file(app) != app->file;
    list->seeks_current = !app->lists_reference;
    return list_show(app, error);
}

/* clang-format off */
const Command TREE_COMMANDS[] = {
    {"tree", "", "Ctrl-T", GROUP_SHOW, KEEPS_PLAYING | IN_LIST | GIVES_HELP, run_tree,
     "Show the opening tree, or hide it"},
    {"tree-games", "[MOVE]", "i", GROUP_SHOW, CLOSES_LIST | GIVES_HELP, run_tree_games,
     "List the games behind this position, or a move"},
    {0},
};
/* clang-format on */
