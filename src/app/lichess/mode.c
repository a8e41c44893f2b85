/* What the commands do in the user's running game, and fair play outside it. */
#include "app/lichess/mode.h"

#include "app/analyse/analysis.h"
#include "app/analyse/reviewing.h"
#include "app/arguments.h"
#include "app/engines/engines.h"
#include "app/lichess/sending.h"
#include "app/lichess/sitting.h"
#include "app/lichess/state.h"
#include "app/play/advice.h"
#include "app/play/play.h"
#include "app/play/premoving.h"
#include "game/line.h"

static const LiveGame *live_of(const App *app)
{
    return &app_lichess(app)->sitting.live;
}

/* A move that is meant for an earlier position must not be made in this one. */
static bool prepare_move(App *app, Error *error)
{
    Document *document = &app->file->document;
    bool was_looking_back = document_node(document)->child != NO_NODE;
    document_go_to(document, line_end(&document->game, ROOT_NODE));
    return sending_check_turn(app, error) &&
           (!was_looking_back ||
            FAIL(error, "that was an earlier position; play your move in this one"));
}

static bool take_move(App *app, Move move, Error *error)
{
    if (!sending_check_turn(app, error)) {
        return false;
    }
    if (move == NULL_MOVE) {
        return FAIL(error, "a player cannot pass");
    }
    send_move(app, move, false);
    return true;
}

/* One move, without glyphs: there is no game here to keep them in. */
static bool type_move(App *app, Slice text, Error *error)
{
    if (text.length == 0) {
        return command_call(app, "move", text, error);
    }
    if (premoving_is_typed(app, text)) {
        return premoving_type(app, text, error);
    }
    return prepare_move(app, error) && play_typed_move(app, text, error);
}

static bool select_square(App *app, Slice arguments, Error *error)
{
    return (app->focus != FOCUS_BOARD || premoving_is_possible(app) || prepare_move(app, error)) &&
           command_call(app, "select", arguments, error);
}

static bool resign(App *app, Slice arguments, Error *error)
{
    Color named = live_of(app)->side;
    color_from_name(arguments, &named);
    return named == live_of(app)->side ? send_action(app, "resign", error)
                                       : FAIL(error, "only you can resign here");
}

static bool offer_draw(App *app, Slice arguments, Error *error)
{
    Move move = NO_MOVE;
    if (arguments.length == 0) {
        return send_proposal(app, "draw", true, error);
    }
    if (!prepare_move(app, error) ||
        move_input_read(&live_of(app)->position, arguments, app_notation(app), &move, error) !=
            INPUT_LEGAL) {
        return false;
    }
    send_move(app, move, true);
    return true;
}

static bool take_back(App *app, Slice arguments UNUSED, Error *error)
{
    return send_proposal(app, "takeback", true, error);
}

static bool show_fen(App *app, Slice arguments, Error *error)
{
    return arguments.length > 0 ? mode_check_none(app, error)
                                : command_call(app, "fen", arguments, error);
}

static bool show_clock(App *app, Slice arguments, Error *error)
{
    return arguments.length > 0 ? mode_check_none(app, error)
                                : command_call(app, "clock", arguments, error);
}

static bool ask_before_leaving(App *app, const char *command, Error *error)
{
    if (app->front_end == FRONT_SCRIPT) {
        return command_call(app, command, slice_of(""), error);
    }
    menu_open(&app->menu, "Leave? The game goes on%s, and `lichess join` returns to it.",
              live_of(app)->is_correspondence ? "" : " with your clock running");
    menu_add(&app->menu, 'y', "Yes, leave", "close!");
    if (strcmp(command, "quit") == 0) {
        menu_then(&app->menu, "quit");
    }
    menu_add(&app->menu, 'n', "No, go on (a queen's move starts with Q)", "%s", "");
    app->menu.selected = app->menu.count - 1;
    return true;
}

static bool quit(App *app, Slice arguments UNUSED, Error *error)
{
    return ask_before_leaving(app, "quit", error);
}

static bool close_file(App *app, Slice arguments UNUSED, Error *error)
{
    return ask_before_leaving(app, "close", error);
}

static void describe_state(const App *app, Buffer *out)
{
    const Document *document = &app->file->document;
    const LiveGame *live = live_of(app);
    if (document_node(document)->child != NO_NODE) {
        buffer_add(out, "Looking back.");
    } else if (document->position.turn == live->side) {
        buffer_printf(out, "Your move%s.",
                      position_in_check(&document->position) ? ", in check" : "");
    } else if (app_lichess(app)->sitting.unconfirmed != NO_MOVE) {
        buffer_add(out, "Sending your move.");
    } else {
        buffer_printf(out, "%s to move.", live->opponent.text);
    }
}

static bool awaits_opponent(const App *app)
{
    return app->file->document.position.turn != live_of(app)->side;
}

const Mode ONLINE_MODE = {
    .badge = " LICHESS ",
    .refusal = "that has to wait until your game on Lichess is over",
    .flag = IN_ONLINE_GAME,
    .read_line = type_move,
    .take_move = take_move,
    .awaits_opponent = awaits_opponent,
    .describe = describe_state,
};

static void stop_all_help(App *app)
{
    if (app->mode != NULL && app->mode->flag == IN_TRAINING) {
        app->in_hand = NO_SQUARE;
        command_try(app, "cancel");
    }
    reviewing_cancel(app);
    analysis_stop(app);
    advice_forget(app);
    for (size_t job = 0; job < ENGINE_JOB_COUNT; job++) {
        engines_close(app_engines(app), (EngineJob)job);
    }
    app->shows_tree = false;
    if (app->focus == FOCUS_TREE) {
        app_set_focus(app, FOCUS_MOVES);
    }
}

/* A game with a clock counts wherever it is played; one of correspondence, while it is open here.
 */
void online_mode_follow(App *app)
{
    const Lichess *lichess = app_lichess(app);
    const OpenFile *file = live_game_is_running(live_of(app)) ? sitting_file(app) : NULL;
    bool was_playing = app->is_playing_online;
    app->is_playing_online = file != NULL || lobby_has_live_game(&lichess->session.lobby);
    if (app->is_playing_online && !was_playing) {
        stop_all_help(app);
    }
    if (file == app->file) {
        app->mode = &ONLINE_MODE;
    } else if (app->mode == &ONLINE_MODE) {
        app->mode = NULL;
    }
}

static void print_chat(App *app)
{
    const LiveGame *live = live_of(app);
    size_t first =
        live->chat_count > LIVE_GAME_CHAT_LINES ? live->chat_count - LIVE_GAME_CHAT_LINES : 0;
    for (size_t i = first; i < live->chat_count; i++) {
        buffer_printf(&app->output, "%s\n", buffer_text(&live->chat[i % LIVE_GAME_CHAT_LINES]));
    }
}

static bool run_say(App *app, Slice text, Error *error)
{
    if (text.length > 0) {
        return argument_check_text(text, error) && send_chat(app, text, error);
    }
    print_chat(app);
    return live_of(app)->chat_count > 0 || FAIL(error, "nobody has said anything");
}

/* clang-format off */
const Command ONLINE_MODE_COMMANDS[] = {
    {"say", "[TEXT]", "", GROUP_PLAY, IN_ONLINE_GAME, run_say,
     "Chat with your opponent on Lichess, or read the chat"},
    {"move", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = type_move},
    {"select", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = select_square},
    {"resign", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = resign},
    {"draw", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = offer_draw},
    {"takeback", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = take_back},
    {"fen", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = show_fen},
    {"clock", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = show_clock},
    {"quit", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = quit},
    {"close", .flags = OVERRIDES | IN_ONLINE_GAME, .handler = close_file},
    {0},
};
/* clang-format on */
