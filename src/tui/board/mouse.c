/* Clicks and drags on the board. */
#include "tui/board/mouse.h"

#include "app/browse/hand.h"
#include "app/command.h"
#include "app/play/premoving.h"
#include "app/train/state.h"

/* What the button holds. */
typedef enum {
    GRIP_NONE,
    GRIP_NEW_PIECE,  /* this press picked it up */
    GRIP_SAME_PIECE, /* it was in hand already, so a second click puts it back */
    GRIP_ARROW,
} Grip;

static void go_to_square(App *app, Square square)
{
    if (app->focus != FOCUS_BOARD || app->sketch.is_started) {
        command_try(app, "focus board");
    }
    app->cursor = square;
}

/* Not `cancel`, which with an empty hand would end a mode or a review. */
static void let_go(App *app)
{
    app_set_focus(app, FOCUS_BOARD);
    buffer_clear(&app->message);
    app->autoplay_at = NEVER;
}

static Grip press(App *app, Square square)
{
    go_to_square(app, square);
    if (app->in_hand == square) {
        return GRIP_SAME_PIECE;
    }

    bool is_empty = hand_piece_at(app, square).type == NO_PIECE;
    if (is_empty && app->in_hand == NO_SQUARE && !training_awaits_key(app)) {
        premoving_cancel(app);
        let_go(app);
    } else {
        command_try(app, "select");
    }
    return app->in_hand == square ? GRIP_NEW_PIECE : GRIP_NONE;
}

static Grip start_arrow(App *app, Square square)
{
    if (app->in_hand != NO_SQUARE) {
        let_go(app);
        return GRIP_NONE;
    }
    go_to_square(app, square);
    command_try(app, "sketch");
    return GRIP_ARROW;
}

/* A piece that is dropped where it cannot go returns to its square, and the reason stays. */
static void drop_piece(App *app)
{
    bool is_accepted = command_try(app, "select");
    if (app->in_hand == app->cursor) { /* on one of its own side, which `select` picked up */
        let_go(app);
    } else if (!is_accepted) {
        app->in_hand = NO_SQUARE;
    }
}

static void release(App *app, Grip grip, Square square)
{
    if (square == NO_SQUARE) {
        let_go(app);
        return;
    }

    app->cursor = square;
    if (grip == GRIP_ARROW) {
        command_try(app, "sketch");
    } else if (square != app->in_hand) {
        drop_piece(app);
    } else if (grip == GRIP_SAME_PIECE) {
        let_go(app);
    }
}

/* `square` is NO_SQUARE off the board. Returns what the button holds now. */
static Grip take_action(App *app, Grip grip, MouseAction action, Square square)
{
    if (action == MOUSE_PRESS && square != NO_SQUARE) {
        return press(app, square);
    }
    if (action == MOUSE_RIGHT_PRESS && square != NO_SQUARE) {
        return start_arrow(app, square);
    }

    /* A key or the opponent may have ended what the button began. */
    bool still_holds = grip == GRIP_ARROW ? app->sketch.is_started : app->in_hand != NO_SQUARE;
    if (grip == GRIP_NONE || !still_holds) {
        return GRIP_NONE;
    }
    if (action == MOUSE_RELEASE) {
        release(app, grip, square);
        return GRIP_NONE;
    }
    if (square != NO_SQUARE) {
        app->cursor = square;
    }
    return grip;
}

void board_use_mouse(App *app, const Pointer *pointer)
{
    static const StateType TYPE = {sizeof(Grip), NULL};
    Grip *grip = state_get(app->states, &TYPE);
    MouseAction action = pointer->event.action;
    Square square = layout_square_at(pointer->layout, app->flipped, pointer->event.point);
    *grip = take_action(app, action == MOUSE_PRESS ? GRIP_NONE : *grip, action, square);
    app->is_dragging = *grip == GRIP_NEW_PIECE || *grip == GRIP_SAME_PIECE;
}
