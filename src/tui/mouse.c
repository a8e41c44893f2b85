/* Sending the mouse's events to the view that is on top. */
#include "tui/mouse.h"

#include "app/command.h"
#include "app/edit/position_editor.h"
#include "tui/prompt.h"

enum { ROWS_A_NOTCH = 3 };

/* -1 for up, 1 for down, and 0 if the wheel did not turn. */
static int notches_of(MouseEvent event)
{
    return (event.action == MOUSE_WHEEL_DOWN) - (event.action == MOUSE_WHEEL_UP);
}

static void use_menu(App *app, MouseEvent event, Hotspot clicked)
{
    Menu *menu = &app->menu;
    if (clicked.kind == HOTSPOT_MENU_ITEM) {
        command_choose(app, clicked.value);
    } else if (event.action == MOUSE_PRESS && clicked.kind != HOTSPOT_MENU) {
        menu_close(menu);
    } else {
        int wanted = (int)menu->selected + notches_of(event);
        menu->selected = (size_t)larger(smaller(wanted, (int)menu->count - 1), 0);
    }
}

static void use_game_list(const Mouse *mouse, App *app, MouseEvent event)
{
    if (event.action == MOUSE_PRESS) {
        view_games_click(mouse->games, app, event.point.row);
    } else if (notches_of(event) != 0) {
        game_list_move(&app->file->list, (long)notches_of(event) * ROWS_A_NOTCH);
    }
}

static void use_board(Mouse *mouse, App *app, MouseEvent event)
{
    Square square = layout_square_at(&mouse->layout, app->flipped, event.point);
    mouse->grip = board_mouse(app, mouse->grip, event.action, square);
}

static void use_board_and_panels(Mouse *mouse, App *app, MouseEvent event)
{
    int notches = notches_of(event);
    NodeId move = event.action == MOUSE_PRESS
                      ? view_moves_node_at(mouse->moves, event.point.column, event.point.row)
                      : NO_NODE;
    if (notches != 0 && rect_has(mouse->moves->body, event.point)) {
        view_moves_scroll(mouse->moves, app, notches * ROWS_A_NOTCH);
    } else if (notches != 0 && rect_has(mouse->tree->rows, event.point)) {
        app_set_focus(app, FOCUS_TREE);
        command_try(app, notches > 0 ? "down" : "up");
    } else if (event.action == MOUSE_PRESS && rect_has(mouse->tree->rows, event.point)) {
        view_tree_click(mouse->tree, app, event.point.row);
    } else if (notches != 0) {
        command_try(app, notches > 0 ? "next" : "back");
    } else if (move != NO_NODE) {
        document_go_to(&app->file->document, move);
        command_try(app, "focus moves");
    } else {
        use_board(mouse, app, event);
    }
}

Key mouse_take(Mouse *mouse, App *app, MouseEvent event)
{
    /* A stray click must not cost a line that is half typed. */
    if (!mouse->layout.fits || prompt_is_open() || event.action == MOUSE_NOTHING) {
        return NO_KEY;
    }

    Hotspot clicked = {.kind = HOTSPOT_NONE};
    if (event.action == MOUSE_PRESS) {
        clicked = hotspot_at(&mouse->hotspots, event.point);
        mouse->grip = GRIP_NONE;
    }
    if (clicked.kind == HOTSPOT_KEY) {
        return (Key)clicked.value;
    }

    if (mouse->pager->text.length > 0) {
        mouse->pager->first_row += notches_of(event) * ROWS_A_NOTCH;
    } else if (app->menu.title != NULL) {
        use_menu(app, event, clicked);
    } else if (app->file->list.is_shown) {
        use_game_list(mouse, app, event);
    } else if (position_editor_setup(app) != NULL) {
        use_board(mouse, app, event);
    } else {
        use_board_and_panels(mouse, app, event);
    }
    app->is_dragging = mouse->grip == GRIP_NEW_PIECE || mouse->grip == GRIP_SAME_PIECE;
    return NO_KEY;
}
