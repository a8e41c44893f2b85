/* The `train` command, and what the other commands do while it runs. */
#include "app/command.h"
#include "app/play/opponent.h"
#include "app/train/training.h"
#include "base/memory.h"
#include "train/lesson_words.h"

static const char *const KIND_NAMES[] = {
    [DRILL_REPERTOIRE] = "repertoire",
    [DRILL_GAME] = "game",
    [DRILL_PUZZLE] = "puzzles",
    [DRILL_MISTAKES] = "mistakes",
};

static bool read_word(Slice word, LessonRequest *request, Error *error)
{
    for (Color side = WHITE; side <= BLACK; side++) {
        if (slice_is_ignoring_case(word, side == WHITE ? "white" : "black")) {
            request->has_side = true;
            request->side = side;
            return true;
        }
    }
    for (size_t kind = 0; kind < COUNT_OF(KIND_NAMES); kind++) {
        if (slice_is_ignoring_case(word, KIND_NAMES[kind])) {
            request->is_kind_named = true;
            request->kind = (DrillKind)kind;
            return true;
        }
    }
    return FAIL(error, "`train` takes white or black, and mistakes, repertoire, game or puzzles");
}

static bool read_request(Slice words, LessonRequest *request, Error *error)
{
    while (words.length > 0) {
        if (!read_word(slice_take_word(&words), request, error)) {
            return false;
        }
    }
    return true;
}

/* Whether just one side of the game is the user's, and if so which. */
static bool find_own_side(const App *app, Color *side)
{
    Color named = WHITE;
    if (opponent_faces(app, side)) {
        return true;
    }
    bool is_named = app_find_own_side(app, &named);
    *side = is_named ? named : WHITE;
    return is_named;
}

static void complete_request(const App *app, LessonRequest *request)
{
    if (!request->is_kind_named) {
        request->kind = drill_kind_of(&app->file->document.game);
    }
    if (!request->has_side && request->kind == DRILL_MISTAKES) {
        request->has_side = find_own_side(app, &request->side);
    } else if (!request->has_side && request->kind != DRILL_PUZZLE && app->flipped) {
        request->has_side = true;
        request->side = BLACK;
    }
}

static bool stop(App *app, Error *error)
{
    if (!app_training(app)->is_running) {
        return FAIL(error, "no training is running");
    }
    training_end(app);
    return true;
}

/* A quick student need not wait for the reply. */
static bool prepare_question(App *app, Error *error)
{
    training_catch_up(app);
    return !training_is_between_lines(app) || FAIL(error, "there is no move left to find here");
}

/* A move that is meant for an earlier position must not be taken as a guess in this one. */
static bool prepare_move(App *app, Error *error)
{
    bool was_looking_back = app->file->document.node != app_training(app)->current;
    return prepare_question(app, error) &&
           (!was_looking_back ||
            FAIL(error, "that was an earlier position; play your move in this one"));
}

static bool type_move(App *app, Slice text, Error *error)
{
    return prepare_move(app, error) && command_call(app, "move", text, error);
}

static bool select_or_go_on(App *app, Slice arguments, Error *error)
{
    if (training_is_between_lines(app)) {
        training_go_on(app);
        return true;
    }
    return prepare_move(app, error) && command_call(app, "select", arguments, error);
}

static bool give_hint(App *app, Slice arguments UNUSED, Error *error)
{
    if (!prepare_question(app, error)) {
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
    if (!prepare_question(app, error)) {
        return false;
    }
    training_show(app);
    return true;
}

static bool skip(App *app, Slice arguments UNUSED, Error *error)
{
    if (app_training(app)->lesson.drill.kind == DRILL_GAME) {
        return mode_check_none(app, error);
    }
    training_go_on(app);
    return true;
}

static bool cancel(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    if (app->in_hand == NO_SQUARE) {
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
    if (training_is_between_lines(app)) {
        buffer_add(out, app->message.length == 0 ? "Go on when you are ready." : "");
    } else if (app->file->document.node != training->current) {
        buffer_add(out, "Looking back.");
    } else if (training->reply_at == NEVER) {
        buffer_printf(out, "Your move%s.",
                      position_in_check(&app->file->document.position) ? ", in check" : "");
    } else {
        buffer_printf(out, "%s replies.", color_name(app->file->document.position.turn));
    }
}

static const Mode TRAINING_MODE = {
    .badge = " TRAIN ",
    .refusal = "that does not work during training; `cancel` ends it",
    .flag = IN_TRAINING,
    .read_line = type_move,
    .take_move = training_guess,
    .describe = describe_state,
};

static bool run_train(App *app, Slice arguments, Error *error)
{
    LessonRequest request = {0};
    Lesson lesson;
    if (slice_is(arguments, "stop")) {
        return stop(app, error);
    }
    if (!read_request(arguments, &request, error)) {
        return false;
    }
    if (app_training(app)->is_running) {
        training_end(app);
    }
    complete_request(app, &request);
    if (!app_check_editable(app, error) ||
        !lesson_start(&lesson, &app->file->document, request, error)) {
        return false;
    }
    app->mode = &TRAINING_MODE;
    training_begin(app, lesson);
    return true;
}

/* clang-format off */
const Command TRAINING_COMMANDS[] = {
    {"train", "[white|black|mistakes] [KIND]", "", GROUP_PLAY, IN_TRAINING, run_train,
     "Drill lines, games, puzzles or mistakes"},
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
