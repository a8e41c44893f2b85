/* The commands behind the arrow keys and the other keys of the screen. */
#include <stdlib.h>

#include "app/analyse/lines.h"
#include "app/browse/hand.h"
#include "app/browse/tree.h"
#include "app/command.h"
#include "app/play/move_run.h"
#include "app/task.h"
#include "app/workspace.h"

/* An arrow moves the cursor on the board, and otherwise runs `in_moves`. The tree has its own
 * cursor, and a mistake's line has none. */
static bool run_arrow(App *app, int columns, int rows_up, const char *in_moves, Error *error)
{
    if (app->focus == FOCUS_TREE && rows_up != 0) {
        tree_move_cursor(app, -rows_up);
        return true;
    }
    if (app->focus != FOCUS_BOARD || (lines_is_playing(app) && columns != 0)) {
        return command_call(app, in_moves, slice_of(""), error);
    }
    hand_move_cursor(app, columns, rows_up);
    return true;
}

static bool run_up(App *app, Slice arguments UNUSED, Error *error)
{
    return run_arrow(app, 0, 1, "previous-variation", error);
}

static bool run_down(App *app, Slice arguments UNUSED, Error *error)
{
    return run_arrow(app, 0, -1, "next-variation", error);
}

static bool run_left(App *app, Slice arguments UNUSED, Error *error)
{
    return run_arrow(app, -1, 0, "back", error);
}

static bool run_right(App *app, Slice arguments UNUSED, Error *error)
{
    return run_arrow(app, 1, 0, "next", error);
}

static bool run_select(App *app, Slice arguments UNUSED, Error *error)
{
    if (app->focus == FOCUS_TREE) {
        return tree_play_picked(app, error);
    }
    if (app->focus == FOCUS_MOVES) {
        app_say(app, MESSAGE_NOTE, "To move a piece, switch to the board, or type the move.");
        return true;
    }
    if (app->sketch.is_started) {
        return command_call(app, "sketch", slice_of(""), error);
    }
    return hand_select(app, error);
}

static bool run_focus(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0 && app->in_hand != NO_SQUARE) {
        hand_next_target(app);
        return true;
    }

    static const char *const NAMES[] = {
        [FOCUS_BOARD] = "board", [FOCUS_MOVES] = "moves", [FOCUS_TREE] = "tree"};
    Focus last = app->shows_tree ? FOCUS_TREE : FOCUS_MOVES;
    Focus next = app->focus < last ? app->focus + 1 : FOCUS_BOARD;
    for (Focus focus = FOCUS_BOARD; focus <= FOCUS_TREE; focus++) {
        if (arguments.length > 0 ? slice_is(arguments, NAMES[focus]) : focus == next) {
            if (focus == FOCUS_TREE && !app_check_fair_play(app, error)) {
                return false;
            }
            app_set_focus(app, focus);
            app->shows_tree |= focus == FOCUS_TREE;
            return true;
        }
    }
    return FAIL(error, "the focus goes to board, moves or tree");
}

static bool run_cancel(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    bool is_idle = !app->sketch.is_started && app->in_hand == NO_SQUARE && !tasks_interrupt(app);
    if (is_idle && app_leave_reference(app)) {
        app_set_focus(app, app->shows_tree ? FOCUS_TREE : app->focus);
    }
    app->sketch.is_started = false;
    app->in_hand = NO_SQUARE;
    return true;
}

static bool run_move(App *app, Slice arguments, Error *error)
{
    if (arguments.length > 0) {
        return move_run_play(app, arguments, error);
    }
    if (app->front_end != FRONT_SCREEN) {
        return FAIL(error, "`move` needs a move");
    }
    app_ask_for_move(app, "");
    return true;
}

static bool run_prompt(App *app, Slice arguments, Error *error UNUSED)
{
    Buffer initial = {0};
    buffer_printf(&initial, "%.*s%s", SLICE_ARGS(arguments), arguments.length > 0 ? " " : "");
    question_ask(&app->question, PROMPT_COMMAND, ":", "", buffer_text(&initial));
    buffer_free(&initial);
    return true;
}

static bool run_flip(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->flipped = !app->flipped;
    return true;
}

static bool run_redraw(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->wants_redraw = true;
    return true;
}

static bool run_suspend(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    app->wants_suspend = true;
    return true;
}

/* clang-format off */
const Command KEY_COMMANDS[] = {
    {"up", "", "Up", GROUP_BOARD, SCREEN_ONLY | IN_ANY_MODE, run_up,
     "Cursor up; in the moves, the previous variation"},
    {"down", "", "Down", GROUP_BOARD, SCREEN_ONLY | IN_ANY_MODE, run_down,
     "Cursor down; in the moves, the next variation"},
    {"left", "", "Left", GROUP_BOARD, SCREEN_ONLY | IN_ANY_MODE, run_left,
     "Cursor left; in the moves, one move back"},
    {"right", "", "Right", GROUP_BOARD, SCREEN_ONLY | IN_ANY_MODE, run_right,
     "Cursor right; in the moves, one move forward"},
    {"select", "", "Enter Space", GROUP_BOARD, SCREEN_ONLY | IN_SETUP | IN_ONLINE_GAME, run_select,
     "Pick a piece up, or put it down"},
    {"focus", "[board|moves|tree]", "Tab", GROUP_BOARD, SCREEN_ONLY | IN_ONLINE_GAME, run_focus,
     "Switch the focus, or go to the next legal square"},
    {"cancel", "", "Esc", GROUP_BOARD, IN_ONLINE_GAME, run_cancel,
     "Put the piece back; end a mode or review; leave a reference game"},
    {"flip", "", "x", GROUP_BOARD, KEEPS_PLAYING | IN_ANY_MODE, run_flip,
     "Turn the board round"},
    {"move", "[MOVE]", "m", GROUP_PLAY, EDITS, run_move,
     "Type a move; or just start typing it"},
    {"prompt", "[TEXT]", ":", GROUP_SETTINGS, SCREEN_ONLY | IN_ANY_MODE | IN_LIST, run_prompt,
     "Open the command prompt"},
    {"redraw", "", "Ctrl-L", GROUP_SETTINGS, SCREEN_ONLY | KEEPS_PLAYING | IN_ANY_MODE, run_redraw,
     "Redraw the screen"},
    {"suspend", "", "Ctrl-Z", GROUP_SETTINGS, SCREEN_ONLY | IN_ANY_MODE, run_suspend,
     "Go back to the shell for a while"},
    {0},
};
/* clang-format on */
