/* The commands behind the arrow keys and the other keys of the screen. */
#include <stdlib.h>

#include "app/commands_tree.h"
#include "app/hand.h"
#include "app/handlers.h"
#include "app/move_run.h"
#include "app/play.h"

/* An arrow moves the cursor on the board, and otherwise runs `in_moves`. The tree has its own
 * cursor. */
static bool run_arrow(App *app, int columns, int rows_up, CommandHandler *in_moves, Error *error)
{
    if (app->focus == FOCUS_TREE && rows_up != 0) {
        tree_move_cursor(app, -rows_up);
        return true;
    }
    if (app->focus != FOCUS_BOARD) {
        return in_moves(app, slice_of(""), error);
    }
    hand_move_cursor(app, columns, rows_up);
    return true;
}

bool run_up(App *app, Slice arguments UNUSED, Error *error)
{
    return run_arrow(app, 0, 1, run_previous_variation, error);
}

bool run_down(App *app, Slice arguments UNUSED, Error *error)
{
    return run_arrow(app, 0, -1, run_next_variation, error);
}

bool run_left(App *app, Slice arguments UNUSED, Error *error)
{
    return run_arrow(app, -1, 0, run_back, error);
}

bool run_right(App *app, Slice arguments UNUSED, Error *error)
{
    return run_arrow(app, 1, 0, run_next, error);
}

bool run_select(App *app, Slice arguments UNUSED, Error *error)
{
    if (app->focus == FOCUS_TREE) {
        return tree_play_picked(app, error);
    }
    if (app->focus == FOCUS_MOVES) {
        app_say(app, MESSAGE_NOTE, "To move a piece, switch to the board, or type the move.");
        return true;
    }
    if (app->sketch.is_started) {
        return run_sketch(app, slice_of(""), error);
    }
    return hand_select(app, error);
}

bool run_focus(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0 && app->in_hand != NO_SQUARE) {
        hand_next_target(app);
        return true;
    }

    static const char *const NAMES[] = {
        [FOCUS_BOARD] = "board", [FOCUS_MOVES] = "moves", [FOCUS_TREE] = "tree"};
    Focus last = app->explorer.is_shown ? FOCUS_TREE : FOCUS_MOVES;
    Focus next = app->focus < last ? app->focus + 1 : FOCUS_BOARD;
    for (Focus focus = FOCUS_BOARD; focus <= FOCUS_TREE; focus++) {
        if (arguments.length > 0 ? slice_is(arguments, NAMES[focus]) : focus == next) {
            app_set_focus(app, focus);
            app->explorer.is_shown |= focus == FOCUS_TREE;
            return true;
        }
    }
    return FAIL(error, "the focus goes to board, moves or tree");
}

bool run_cancel(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    if (!app->sketch.is_started && app->in_hand == NO_SQUARE) {
        app_interrupt(app);
    }
    app->sketch.is_started = false;
    app->in_hand = NO_SQUARE;
    return true;
}

bool run_move(App *app, Slice arguments, Error *error)
{
    if (arguments.length > 0) {
        return move_run_play(app, arguments, error);
    }
    if (app->front_end != FRONT_SCREEN) {
        return FAIL(error, "`move` needs a move");
    }
    play_ask_for_move(app, "");
    return true;
}

bool run_prompt(App *app, Slice arguments, Error *error UNUSED)
{
    Buffer initial = {0};
    buffer_printf(&initial, "%.*s%s", SLICE_ARGS(arguments), arguments.length > 0 ? " " : "");
    question_ask(&app->question, PROMPT_COMMAND, ":", "", buffer_text(&initial));
    buffer_free(&initial);
    return true;
}

bool run_flip(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->flipped = !app->flipped;
    return true;
}

bool run_redraw(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->wants_redraw = true;
    return true;
}

bool run_suspend(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->wants_suspend = true;
    return true;
}
