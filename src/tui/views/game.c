/* Putting the board and the panels together. */
#include "tui/views/game.h"

#include "app/command.h"
#include "app/edit/paste.h"
#include "app/train/state.h"
#include "tui/board/board.h"
#include "tui/board/mouse.h"
#include "tui/views/analysis.h"
#include "tui/views/moves.h"
#include "tui/views/online.h"
#include "tui/views/players.h"
#include "tui/views/start.h"
#include "tui/views/status.h"
#include "tui/views/training.h"
#include "tui/views/tree.h"

typedef struct {
    MovesView moves;
    TreeView tree;
} Panels;

static void free_panels(void *panels)
{
    view_moves_free(&((Panels *)panels)->moves);
}

static Panels *app_panels(const App *app)
{
    static const StateType TYPE = {sizeof(Panels), free_panels};
    return state_get(app->states, &TYPE);
}

void view_game_scroll(App *app, int half_pages)
{
    view_moves_scroll_half_pages(&app_panels(app)->moves, app, half_pages);
}

static void draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    Panels *panels = app_panels(app);
    Rect side = layout->side;
    view_players_draw(app, canvas, layout);
    view_board_draw(app, canvas, layout);
    view_training_draw(app, canvas, &side);
    view_online_draw(app, canvas, &side);
    view_analysis_draw(app, canvas, &side);
    view_tree_draw(&panels->tree, app, canvas, &side);
    if (view_start_draw(app, canvas, side)) {
        panels->moves.body = panels->moves.graph.plot = (Rect){0}; /* no move is there to click */
    } else {
        view_moves_draw(&panels->moves, app, canvas, side);
    }
    view_status_draw(app, canvas, layout);
}

static void draw_hints(const App *app, const Canvas *canvas, const Layout *layout)
{
    if (app_training(app)->is_running) {
        view_training_draw_keys(app, canvas, layout);
    } else if (!view_start_draw_keys(app, canvas, layout)) {
        view_keys_draw(app, canvas, layout);
    }
}

static void turn_wheel(App *app, const Pointer *pointer)
{
    Panels *panels = app_panels(app);
    bool is_down = pointer_notches(pointer) > 0;
    if (rect_has(panels->moves.body, pointer->event.point)) {
        view_moves_scroll(&panels->moves, app, pointer_rows(pointer));
    } else if (rect_has(panels->tree.rows, pointer->event.point)) {
        app_set_focus(app, FOCUS_TREE);
        command_try(app, is_down ? "down" : "up");
    } else {
        command_try(app, is_down ? "next" : "back");
    }
}

static void use_mouse(App *app, const Pointer *pointer)
{
    Panels *panels = app_panels(app);
    Point point = pointer->event.point;
    bool is_press = pointer->event.action == MOUSE_PRESS;
    NodeId move = is_press ? view_moves_node_at(&panels->moves, point.column, point.row) : NO_NODE;
    if (pointer_notches(pointer) != 0) {
        turn_wheel(app, pointer);
    } else if (is_press && rect_has(panels->tree.rows, point)) {
        view_tree_click(&panels->tree, app, point.row);
    } else if (move != NO_NODE) {
        document_go_to(&app->file->document, move);
        command_try(app, "focus moves");
    } else if (!view_start_click(app, pointer)) {
        board_use_mouse(app, pointer);
    }
}

static void press(App *app, Key key)
{
    if (!view_start_press(app, key)) {
        command_press(app, key);
    }
}

static bool is_always_open(const App *app UNUSED)
{
    return true;
}

const View GAME_VIEW = {.is_open = is_always_open,
                        .draw = draw,
                        .draw_hints = draw_hints,
                        .key = press,
                        .mouse = use_mouse,
                        .paste = paste_text};
