/* The commands behind the arrow keys and the other keys of the screen. */
#include <stdlib.h>

#include "app/hand.h"
#include "app/handlers.h"
#include "app/play.h"

/* An arrow moves the cursor on the board, and runs `in_moves` when the moves have the focus. */
static bool run_arrow(App *app, int columns, int rows_up, CommandHandler *in_moves, Error *error)
{
    if (app->focus == FOCUS_MOVES) {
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
    if (arguments.length > 0 && !slice_is(arguments, "board") && !slice_is(arguments, "moves")) {
        return FAIL(error, "the focus goes to board or moves");
    }

    bool to_moves = arguments.length > 0 ? slice_is(arguments, "moves") : app->focus == FOCUS_BOARD;
    app->focus = to_moves ? FOCUS_MOVES : FOCUS_BOARD;
    app->sketch.is_started = false;
    app->in_hand = NO_SQUARE;
    return true;
}

bool run_cancel(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->sketch.is_started = false;
    app->in_hand = NO_SQUARE;
    return true;
}

bool run_move(App *app, Slice arguments, Error *error)
{
    if (arguments.length > 0) {
        return play_typed_move(app, arguments, error);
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
