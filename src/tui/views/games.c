/* The keys and clicks of the game list. */
#include <limits.h>

#include "app/browse/list.h"
#include "app/command.h"
#include "app/reference.h"
#include "base/memory.h"
#include "tui/views/games.h"
#include "tui/views/games_table.h"
#include "tui/views/status.h"

static GamesView *app_games_view(const App *app)
{
    static const StateType TYPE = {sizeof(GamesView), NULL};
    return state_get(app->states, &TYPE);
}

static void draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    view_games_draw(app_games_view(app), app, canvas, layout);
}

static void draw_hints(const App *app, const Canvas *canvas, const Layout *layout)
{
    static const char *const HINTS[][2] = {
        {"Enter", "open"}, {"Esc", "close"}, {"/", "filter"}, {"p", "pattern"}, {"o", "sort"},
        {"e", "export"},   {"d", "delete"},  {"n", "new"},    {"c", "copy"},    {"u", "undo"},
    };
    static const char *const REFERENCE_HINTS[][2] = {
        {"Enter", "open"}, {"v", "quote"}, {"Esc", "close"}, {"/", "filter"},
        {"p", "pattern"},  {"o", "sort"},  {"e", "export"},  {"c", "copy"},
    };
    bool is_own = !app->lists_reference;
    const char *const(*hints)[2] = is_own ? HINTS : REFERENCE_HINTS;
    Pen pen = pen_at(canvas, layout->keys, 0);
    pen.end -= (int)strlen(" ? help "); /* which has the keys that do not fit */
    if (is_own && app->file->list.subset_title != NULL && !list_is_from_tree(app)) {
        view_bound_key_hint(app, &pen, "tree", "their tree");
    }
    for (size_t i = 0; i < (is_own ? COUNT_OF(HINTS) : COUNT_OF(REFERENCE_HINTS)); i++) {
        view_key_hint(&pen, hints[i][0], hints[i][1]);
    }
    pen.end = rect_right(layout->keys);
    view_bound_key_hint(app, &pen, "help", "help");
}

/* Runs a command on the number of the game that is picked, if there is one. */
static bool run_on_picked(App *app, const char *command)
{
    const OpenFile *file = app_listed_file(app);
    const GameList *list = &file->list;
    if (list->cursor >= list->selection.count) {
        return false;
    }
    Buffer line = {0};
    buffer_printf(&line, "%s %zu", command,
                  database_index_of(file->document.database, list->selection.ids[list->cursor]) +
                      1);
    bool done = command_try(app, buffer_text(&line));
    buffer_free(&line);
    return done;
}

static void open_picked(App *app)
{
    if (app->lists_reference) {
        run_on_picked(app, "reference-game");
        return;
    }
    if (!run_on_picked(app, "game")) {
        return;
    }

    app->shows_list = false;
    app->focus = app->focus == FOCUS_TREE ? FOCUS_TREE : FOCUS_MOVES;
    game_list_go_to_match(&app->file->list, &app->file->document);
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
    unsigned flags = command != NULL ? command->flags : 0;
    if ((flags & IN_LIST) != 0) {
        command_try(app, bound);
    } else if ((flags & CLOSES_LIST) != 0 && list_is_from_tree(app)) {
        list_hide(app);
    } else if ((flags & CLOSES_LIST) != 0) {
        list_close(app);
    }
}

/* The reference file's games can be quoted, but not changed. */
static bool press_editing_key(App *app, Key key)
{
    bool is_own = !app->lists_reference;
    if (is_own && key == 'n') {
        app->shows_list = !command_try(app, "new");
    } else if (is_own && (key == 'd' || key == DELETE_KEY)) {
        run_on_picked(app, "delete-game");
    } else if (!is_own && key == 'v') {
        app->shows_list = !run_on_picked(app, "quote");
    } else {
        return false;
    }
    return true;
}

static void press(App *app, Key key)
{
    OpenFile *file = app_listed_file(app);
    buffer_clear(&app->message);
    if (game_list_is_behind(&file->list, &file->document)) {
        game_list_update(&file->list, &file->document); /* the key before has changed the rows */
    }
    if (move_cursor(app_games_view(app), &file->list, keymap_as_arrow(&app->keymap, key)) ||
        press_editing_key(app, key)) {
        return;
    }
    switch (key) {
    case ENTER_KEY:
    case ' ':
        open_picked(app);
        break;
    case ESCAPE_KEY:
        list_go_back(app);
        break;
    case '/':
        command_try(app, "filter");
        break;
    case 'p':
        command_try(app, "setup pattern");
        break;
    case 'o':
        command_try(app, "sort");
        break;
    case 'c':
        command_try(app, "copy-list-to");
        break;
    case 'e':
        command_try(app, "export-list");
        break;
    default:
        press_bound_key(app, key);
    }
}

/* A click picks the row at that line of the screen, and a second one opens it. */
static void click(App *app, int line)
{
    const GamesView *view = app_games_view(app);
    GameList *list = &app_listed_file(app)->list;
    size_t row = view->first_row + (size_t)(line - view->rows.top);
    if (line < view->rows.top || line >= rect_bottom(view->rows) || row >= list->selection.count) {
        return;
    }
    if (row == list->cursor) {
        open_picked(app);
    } else {
        game_list_move(list, (long)row - (long)list->cursor);
    }
}

static void use_mouse(App *app, const Pointer *pointer)
{
    if (pointer->event.action == MOUSE_PRESS) {
        click(app, pointer->event.point.row);
    } else {
        game_list_move(&app_listed_file(app)->list, pointer_rows(pointer));
    }
}

static bool is_open(const App *app)
{
    return app->shows_list;
}

const View GAMES_VIEW = {.is_open = is_open,
                         .draw = draw,
                         .draw_hints = draw_hints,
                         .key = press,
                         .mouse = use_mouse,
                         .close = list_close};
