/* Reviewing a game, and going from one of its mistakes to the next. */
#include "app/analyse/reviewing.h"
#include "app/analyse/summing_up.h"
#include "app/command.h"
#include "app/play/opponent.h"
#include "base/width.h"
#include "game/line.h"
#include "review/ending.h"
#include "review/notes.h"
#include "review/reason_note.h"
#include "review/sentence.h"

static bool run_review(App *app, Slice arguments, Error *error)
{
    if (slice_is(arguments, "stop")) {
        return reviewing_cancel(app) || FAIL(error, "no review is running");
    }
    if (slice_is(arguments, "summary")) {
        return summing_up_show(app, error);
    }

    SearchLimits limits = {0};
    while (arguments.length > 0) {
        Slice value = slice_take_word(&arguments);
        Slice name = slice_take_until(&value, '=');
        if (!review_set_limit(&limits, name, value.length > 0 ? value : slice_take_word(&arguments),
                              error)) {
            return false;
        }
    }
    if (game_node(&app->file->document.game, ROOT_NODE)->child == NO_NODE) {
        return FAIL(error, "this game has no moves to review");
    }
    if (!reviewing_start(app, limits, error)) {
        return false;
    }

    Key cancel = keymap_key(&app->keymap, "cancel");
    if (app->front_end == FRONT_SCREEN && cancel != NO_KEY) {
        app_say(app, MESSAGE_NOTE, "Reviewing; %s cancels.", name_of_key(cancel).text);
    } else {
        app_say(app, MESSAGE_NOTE, "Reviewing; `review stop` cancels.");
    }
    return true;
}

static NodeId step(const Game *game, NodeId node, bool forward)
{
    return forward ? game_node(game, node)->child : game_node(game, node)->parent;
}

/* What the status line's two rows are sure to hold in 80 columns, wherever the first one breaks. */
enum { STATUS_COLUMNS = 142 };

typedef enum { DETAIL_REASON, DETAIL_BETTER_MOVE, DETAIL_SCORES } Detail;

/* Such as "14. Nxe5: blunder, from +0.30 to -2.10. Better was 14. Nf3.", and the reason. */
static void say_fault(App *app, NodeId node, Detail detail)
{
    const Game *game = &app->file->document.game;
    const Node *move = game_node(game, node);
    Evaluation before;
    Evaluation after;
    app_say(app, MESSAGE_NEWS, "%s: %s", line_numbered_move(game, node, app_language(app)).text,
            fault_name(review_fault_of(game, node)));
    if (detail >= DETAIL_SCORES && embedded_evaluation(game, move->parent, &before) &&
        embedded_evaluation(game, node, &after)) {
        buffer_add(&app->message, ", from ");
        ending_describe_change(before, after, line_position(game, move->parent).turn,
                               &app->message);
    }
    buffer_add_char(&app->message, '.');

    NodeId better = review_better_line(game, node);
    if (detail >= DETAIL_BETTER_MOVE && better != NO_NODE) {
        buffer_printf(&app->message, " Better was %s.",
                      line_numbered_move(game, better, app_language(app)).text);
    }

    Slice reason = reason_note_sentence(game, node);
    if (reason.length > 0) {
        buffer_add_char(&app->message, ' ');
        sentence_translate(reason, app_language(app), &app->message);
    }
}

static bool overflows_status(const App *app)
{
    return app->front_end == FRONT_SCREEN &&
           text_width(buffer_slice(&app->message)) > STATUS_COLUMNS;
}

/* A long reason displaces what the graph and the green arrow show anyway. */
static void explain_fault(App *app, NodeId node, const char *postscript)
{
    for (int detail = DETAIL_SCORES; detail >= DETAIL_REASON; detail--) {
        say_fault(app, node, (Detail)detail);
        buffer_add(&app->message, postscript);
        if (!overflows_status(app)) {
            return;
        }
    }
}

/* Whose mistakes to stop at. */
typedef struct {
    bool is_one_side;
    Color side;
    bool is_own_unknown; /* though it was asked for */
} Whose;

/* The option holds for every game, so where no player is the user it means both. */
static bool read_whose(const App *app, Slice word, Whose *whose, Error *error)
{
    bool wants_own =
        word.length > 0 ? slice_is(word, "mine") : app->options.mistakes == MISTAKES_MINE;
    whose->is_one_side =
        wants_own ? opponent_find_user(app, &whose->side) : color_from_name(word, &whose->side);
    whose->is_own_unknown = wants_own && !whose->is_one_side;
    return whose->is_one_side || !slice_is(word, "mine") ||
           FAIL(error, "it is not known which side is yours; say white or black, or `set name`");
}

static bool is_wanted_mistake(const Game *game, NodeId node, Whose whose)
{
    return node != ROOT_NODE && review_fault_of(game, node) != FAULT_NONE &&
           (!whose.is_one_side || line_position(game, node).turn != whose.side);
}

static bool go_to_mistake(App *app, Slice arguments, bool forward, Error *error)
{
    Whose whose = {0};
    if (!read_whose(app, arguments, &whose, error)) {
        return false;
    }

    Document *document = &app->file->document;
    const Game *game = &document->game;
    NodeId node = line_main_move(game, document->node);
    do {
        node = step(game, node, forward);
    } while (node != NO_NODE && !is_wanted_mistake(game, node, whose));

    if (node == NO_NODE) {
        return FAIL(error, "no %s move%s%s is marked as a mistake%s", forward ? "later" : "earlier",
                    whose.is_one_side ? " by " : "",
                    whose.is_one_side ? color_name(whose.side) : "",
                    review_was_made(game) ? "" : "; `review` finds them");
    }
    document_go_to(document, node);
    bool explains_sides = whose.is_own_unknown && app->front_end != FRONT_SCRIPT;
    explain_fault(app, node, explains_sides ? " Both sides: `set name` tells yours." : "");
    return true;
}

static bool run_next_mistake(App *app, Slice arguments, Error *error)
{
    return go_to_mistake(app, arguments, true, error);
}

static bool run_previous_mistake(App *app, Slice arguments, Error *error)
{
    return go_to_mistake(app, arguments, false, error);
}

/* clang-format off */
const Command MISTAKES_COMMANDS[] = {
    {"review", "[depth=N|nodes=N|movetime=MS|stop|summary]", "V", GROUP_PLAY, EDITS | GIVES_HELP, run_review,
     "Have the engine find and mark the mistakes"},
    {"next-mistake", "[mine|white|black|all]", ")", GROUP_MOVE_ABOUT, 0, run_next_mistake,
     "Go to the next inaccuracy, mistake or blunder"},
    {"previous-mistake", "[mine|white|black|all]", "(", GROUP_MOVE_ABOUT, 0, run_previous_mistake,
     "Go to the previous one"},
    {0},
};
/* clang-format on */
