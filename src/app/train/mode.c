/* What the commands do while training runs. */
#include "app/train/mode.h"

#include "app/train/answers.h"
#include "app/train/state.h"
#include "app/train/training.h"

/* A move that is meant for an earlier position must not be taken as a guess in this one. */
static bool prepare_move(App *app, Error *error)
{
    const Training *training = app_training(app);
    bool was_looking_back = training->pending != PENDING_LEAD_IN &&
                            app->file->document.node != training->shown &&
                            app->file->document.node != training->current;
    return training_catch_up(app, error) &&
           (!was_looking_back ||
            FAIL(error, "that was an earlier position; play your move in this one"));
}

/* A quick student need not wait for the board. */
static bool type_move(App *app, Slice text, Error *error)
{
    Training *training = app_training(app);
    training->is_move_early =
        training->pending == PENDING_LEAD_IN || training->pending == PENDING_NEXT_DRILL;
    bool is_done = prepare_move(app, error) && command_call(app, "move", text, error);
    training->is_move_early = false;
    return is_done;
}

static bool select_or_go_on(App *app, Slice arguments, Error *error)
{
    if (training_is_between_lines(app)) {
        training_go_on(app);
        return true;
    }
    if (app_training(app)->shows_new_move && app_training(app)->pending == PENDING_LEAD_IN) {
        app_training(app)->pending = PENDING_NOTHING; /* the move has yet to be seen */
        document_go_to(&app->file->document, app_training(app)->shown);
        return true;
    }
    if (app_training(app)->shows_new_move) {
        return training_catch_up(app, error);
    }
    return prepare_move(app, error) && command_call(app, "select", arguments, error);
}

static bool give_hint(App *app, Slice arguments UNUSED, Error *error)
{
    if (!training_catch_up(app, error)) {
        return false;
    }
    training_hint(app);
    return true;
}

static bool run_show(App *app, Slice arguments UNUSED, Error *error)
{
    if (!app_training(app)->is_running) {
        return FAIL(error, "`show` gives the answer in training, which `train` starts");
    }
    return training_catch_up(app, error) && training_show(app, error);
}

static bool skip(App *app, Slice arguments UNUSED, Error *error)
{
    if (app_training(app)->lesson.drill.kind == DRILL_GAME) {
        return mode_check_none(app, error);
    }
    training_settle_move(app);
    training_go_on(app);
    return true;
}

static bool cancel(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    if (app->in_hand == NO_SQUARE) {
        training_settle_move(app);
        training_end(app);
    }
    app->in_hand = NO_SQUARE;
    return true;
}

/* `q` is easily pressed for a queen's move. */
static bool ask_before_quitting(App *app, Slice arguments, Error *error)
{
    if (app->front_end != FRONT_SCREEN) {
        return command_call(app, "quit", arguments, error);
    }
    Buffer score = {0};
    lesson_write_score(&app_training(app)->lesson, &score);
    menu_open(&app->menu, "Quit in the middle of training? %s", buffer_text(&score));
    buffer_free(&score);
    menu_add(&app->menu, 'y', "Yes, quit", "train stop");
    menu_then(&app->menu, "quit");
    menu_add(&app->menu, 'n', "No, go on (a queen's move starts with Q)", "%s", "");
    app->menu.selected = app->menu.count - 1;
    return true;
}

static bool step_forward(App *app, Slice arguments, Error *error)
{
    if (document_node(&app->file->document)->child == NO_NODE && !training_is_between_lines(app)) {
        return FAIL(error, "the moves ahead are hidden");
    }
    return command_call(app, "next", arguments, error);
}

static bool focus_but_not_tree(App *app, Slice arguments, Error *error)
{
    return slice_is(arguments, "tree") ? mode_check_none(app, error)
                                       : command_call(app, "focus", arguments, error);
}

static bool show_fen(App *app, Slice arguments, Error *error)
{
    return arguments.length > 0 ? mode_check_none(app, error)
                                : command_call(app, "fen", arguments, error);
}

static void describe_state(const App *app, Buffer *out)
{
    const Training *training = app_training(app);
    if (training->pending == PENDING_LEAD_IN || training->pending == PENDING_NEXT_DRILL) {
        return;
    }
    if (training_awaits_key(app)) {
        buffer_add(out, app->message.length == 0 ? "Go on when you are ready." : "");
    } else if (app->file->document.node != training->shown) {
        buffer_add(out, "Looking back.");
    } else if (training->shown != training->current) {
        buffer_add(out, "The engine is thinking.");
    } else if (training->pending == PENDING_NOTHING) {
        buffer_printf(out, "Your move%s.",
                      position_in_check(&app->file->document.position) ? ", in check" : "");
    } else {
        buffer_printf(out, "%s replies.", color_name(app->file->document.position.turn));
    }
}

const Mode TRAINING_MODE = {
    .badge = " TRAIN ",
    .refusal = "that does not work during training; `cancel` ends it",
    .flag = IN_TRAINING,
    .read_line = type_move,
    .take_move = training_guess,
    .describe = describe_state,
};

/* clang-format off */
const Command TRAINING_MODE_COMMANDS[] = {
    {"show", "", "=", GROUP_PLAY, IN_TRAINING, run_show,
     "In training, be shown the move"},
    {"move", .flags = OVERRIDES | IN_TRAINING, .handler = type_move},
    {"select", .flags = OVERRIDES | IN_TRAINING, .handler = select_or_go_on},
    {"hint", .flags = OVERRIDES | IN_TRAINING, .handler = give_hint},
    {"next-game", .flags = OVERRIDES | IN_TRAINING, .handler = skip},
    {"cancel", .flags = OVERRIDES | IN_TRAINING, .handler = cancel},
    {"focus", .flags = OVERRIDES | IN_TRAINING, .handler = focus_but_not_tree},
    {"fen", .flags = OVERRIDES | IN_TRAINING, .handler = show_fen},
    {"next", .flags = OVERRIDES | IN_TRAINING, .handler = step_forward},
    {"quit", .flags = OVERRIDES | IN_TRAINING, .handler = ask_before_quitting},
    {0},
};
/* clang-format on */
