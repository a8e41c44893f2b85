/* The keys and clicks of the game list. */
#include <limits.h>

#include "app/command.h"
#include "base/memory.h"
#include "game/line.h"
#include "tui/views/games.h"
#include "tui/views/status.h"

void view_games_draw_keys(const App *app, const Canvas *canvas, const Layout *layout)
{
    static const char *const HINTS[][2] = {
        {"Enter", "open"}, {"Esc", "close"}, {"/", "filter"}, {"o", "order"},
        {"n", "new"},      {"d", "delete"},  {"e", "export"}, {"u", "undo"},
    };
    static const char *const REFERENCE_HINTS[][2] = {
        {"Enter", "read"}, {"v", "quote"}, {"Esc", "close"},
        {"/", "filter"},   {"o", "order"}, {"e", "export"},
    };
    bool is_own = app->file->list.reference == NULL;
    const char *const(*hints)[2] = is_own ? HINTS : REFERENCE_HINTS;
    Pen pen = pen_at(canvas, layout->keys, 0);
    for (size_t i = 0; i < (is_own ? COUNT_OF(HINTS) : COUNT_OF(REFERENCE_HINTS)); i++) {
        view_key_hint(&pen, hints[i][0], hints[i][1]);
    }
}

/* Runs a command on the number of the game that is picked, if there is one. */
static bool run_on_picked(App *app, const char *command)
{
    const GameList *list = &app->file->list;
    if (list->cursor >= list->selection.count) {
        return false;
    }
    Buffer line = {0};
    buffer_printf(&line, "%s %zu", command,
                  database_index_of(game_list_database(list, &app->file->document),
                                    list->selection.ids[list->cursor]) +
                      1);
    bool done = command_try(app, buffer_text(&line));
    buffer_free(&line);
    return done;
}

/* The opening tree's position, or else the latest that the filter asks for; or NO_NODE. */
static NodeId found_node(const Selection *selection, const Game *game)
{
    if (selection->passage.is_set) {
        return pattern_find(&selection->passage.query.pattern, game);
    }
    NodeId latest = NO_NODE;
    for (size_t i = 0; i < selection->filter.count; i++) {
        NodeId node = condition_find(&selection->filter.conditions[i], game);
        if (node != NO_NODE &&
            (latest == NO_NODE || line_length(game, node) > line_length(game, latest))) {
            latest = node;
        }
    }
    return latest;
}

static void open_picked(App *app)
{
    if (app->file->list.reference != NULL) {
        run_on_picked(app, "reference-game");
        return;
    }
    if (!run_on_picked(app, "game")) {
        return;
    }

    app->file->list.is_shown = false;
    app->focus = app->focus == FOCUS_TREE ? FOCUS_TREE : FOCUS_MOVES;
    NodeId found = found_node(&app->file->list.selection, &app->file->document.game);
    if (found != NO_NODE) {
        document_go_to(&app->file->document, found);
    }
}

static bool move_cursor(const GamesView *view, GameList *list, Key key)
{
    const struct {
        Key key;
        long rows;
    } moves[] = {
        {UP_KEY, -1},
        {DOWN_KEY, 1},
        {PAGE_UP_KEY, -view->rows.height},
        {PAGE_DOWN_KEY, view->rows.height},
        {HOME_KEY, -INT_MAX / 2},
        {END_KEY, INT_MAX / 2},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        if (moves[i].key == key) {
            game_list_move(list, moves[i].rows);
            return true;
        }
    }
    return false;
}

/* Of the other keys, only those that make sense without the board work here. */
static void press_bound_key(App *app, Key key)
{
    const char *bound = keymap_command(&app->keymap, key);
    const Command *command = bound != NULL ? command_named(app, slice_of(bound)) : NULL;
    if (command != NULL && (command->flags & IN_LIST) != 0) {
        command_try(app, bound);
        return;
    }
    if (bound != NULL && (strcmp(bound, "list") == 0 || strcmp(bound, "tree-games") == 0 ||
                          strcmp(bound, "quit") == 0)) {
        app->file->list.is_shown = false;
    }
}

/* The reference file's games can be quoted, but not changed. */
static bool press_editing_key(App *app, Key key)
{
    bool is_own = app->file->list.reference == NULL;
    if (is_own && key == 'n') {
        app->file->list.is_shown = !command_try(app, "new");
    } else if (is_own && (key == 'd' || key == DELETE_KEY)) {
        run_on_picked(app, "delete-game");
    } else if (!is_own && key == 'v') {
        app->file->list.is_shown = !run_on_picked(app, "quote");
    } else {
        return false;
    }
    return true;
}

void view_games_press(const GamesView *view, App *app, Key key)
{
    buffer_clear(&app->message);
    if (game_list_is_behind(&app->file->list, &app->file->document)) {
        game_list_update(&app->file->list,
                         &app->file->document); /* the key before has changed the rows */
    }
    if (move_cursor(view, &app->file->list, keymap_as_arrow(&app->keymap, key)) ||
        press_editing_key(app, key)) {
        return;
    }
    switch (key) {
    case ENTER_KEY:
    case ' ':
        open_picked(app);
        break;
    case ESCAPE_KEY:
        app->file->list.is_shown = false;
        break;
    case '/':
        command_try(app, "filter");
        break;
    case 'o':
        command_try(app, "sort");
        break;
    case 'e':
        command_try(app, "export-list");
        break;
    default:
        press_bound_key(app, key);
    }
}

void view_games_click(const GamesView *view, App *app, int line)
{
    size_t row = view->first_row + (size_t)(line - view->rows.top);
    if (line < view->rows.top || line >= rect_bottom(view->rows) ||
        row >= app->file->list.selection.count) {
        return;
    }
    if (row == app->file->list.cursor) {
        open_picked(app);
    } else {
        game_list_move(&app->file->list, (long)row - (long)app->file->list.cursor);
    }
}
