/* The `lichess` command, and the task behind it. */
#include <stdlib.h>

#include "app/command.h"
#include "app/lichess/dialog.h"
#include "app/lichess/mode.h"
#include "app/lichess/offer.h"
#include "app/lichess/sending.h"
#include "app/lichess/session.h"
#include "app/lichess/sitting.h"
#include "app/lichess/state.h"
#include "app/lichess/watch.h"
#include "app/task.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "online/lichess.h"

enum { MOST_LEVEL_OF_LICHESS = 8 };

/* What a command line asks for. */
typedef struct {
    Slice name; /* of a player, a game or a challenge */
    OfferKind kind;
    int level;
    Terms terms;
    const char *proposal; /* the opponent's, such as "draw", that is answered; or NULL */
} Order;

static bool check_free(const App *app, Error *error)
{
    const Sitting *sitting = &app_lichess(app)->sitting;
    return !sitting->is_joined || sitting->live.is_correspondence ||
           FAIL(error, "finish your game first, or `close` it");
}

static bool offer_game(App *app, const Order *order, Error *error)
{
    if (!check_free(app, error)) {
        return false;
    }
    if (order->kind == OFFER_SEEK) {
        offer_seek(app, order->terms);
    } else if (order->kind == OFFER_CHALLENGE) {
        offer_challenge(app, order->name, order->terms);
    } else if (order->kind == OFFER_INVITATION) {
        offer_invite(app, order->terms);
    } else {
        offer_computer(app, order->level, order->terms);
    }
    return true;
}

static void add_entry(App *app, const LobbyEntry *entry, bool is_game)
{
    const char *state = entry->is_users_turn ? "your move" : "their move";
    Label label = label_of("%s, %s: %s", entry->opponent.text, entry->terms.text,
                           is_game ? state : "challenges you");
    if (app->front_end == FRONT_SCREEN) {
        menu_add(&app->menu, NO_KEY, label.text, "lichess %s %s", is_game ? "join" : "accept",
                 entry->id.text);
    } else {
        buffer_printf(&app->output, "%s  %s\n", entry->id.text, label.text);
    }
    if (app->front_end == FRONT_SCREEN && !is_game) {
        menu_add(&app->menu, NO_KEY, "  Decline that", "lichess decline %s", entry->id.text);
    }
}

static bool list(App *app, const Order *order UNUSED, Error *error UNUSED)
{
    const Lobby *lobby = lichess_lobby(app);
    if (lobby->games.count + lobby->challenges.count == 0) {
        app_say(app, MESSAGE_NEWS,
                "You have no running game and no challenge; `lichess seek 10+5` finds a game.");
        return true;
    }
    if (app->front_end == FRONT_SCREEN) {
        menu_open(&app->menu, "Your games and challenges");
    }
    for (size_t i = 0; i < lobby->challenges.count; i++) {
        add_entry(app, &lobby->challenges.items[i], false);
    }
    for (size_t i = 0; i < lobby->games.count; i++) {
        add_entry(app, &lobby->games.items[i], true);
    }
    return true;
}

static bool check_playable(const LobbyEntry *entry, Error *error)
{
    if (entry != NULL && entry->playability == UNPLAYABLE_VARIANT) {
        return FAIL(error, "only chess and Chess960 are played here");
    }
    return entry == NULL || entry->playability == PLAYABLE ||
           FAIL(error, "Lichess lets only its own site and app play that game");
}

/* By its id, its address or the opponent's name; or with no name, the only one. NULL for none. */
static const LobbyEntry *find_entry(const LobbyList *list, Slice name)
{
    for (size_t i = 0; i < list->count; i++) {
        if (slice_is_ignoring_case(name, list->items[i].opponent.text)) {
            return &list->items[i];
        }
    }
    if (name.length == 0 && list->count == 1) {
        return &list->items[0];
    }
    return lobby_find(list, lichess_id_of(name));
}

static bool join(App *app, const Order *order, Error *error)
{
    const LobbyList *games = &lichess_lobby(app)->games;
    const LobbyEntry *entry = find_entry(games, order->name);
    LichessId id = entry != NULL ? entry->id : lichess_id_of(order->name);
    if (entry == NULL && order->name.length == 0) {
        return games->count > 0 ? list(app, order, error) : FAIL(error, "you have no running game");
    }
    if (id.text[0] == '\0') {
        return FAIL(error, "that is not the id of a game");
    }
    if (lichess_ids_equal(id, app_lichess(app)->sitting.live.id) && sitting_file(app) != NULL) {
        app_switch(app, sitting_file(app));
        return true;
    }
    if (entry == NULL && app_lichess(app)->sitting.is_joined) { /* a slip must not close that */
        return FAIL(error, "that is not one of your running games");
    }
    if (!check_playable(entry, error) || !check_free(app, error)) {
        return false;
    }
    offer_withdraw(app);
    sitting_join(app, id);
    return true;
}

/* NULL, with an error, if there is none. With no name it is the latest. */
static const LobbyEntry *find_challenge(const App *app, Slice name, Error *error)
{
    const LobbyList *challenges = &lichess_lobby(app)->challenges;
    const LobbyEntry *entry = name.length == 0 && challenges->count > 0
                                  ? &challenges->items[challenges->count - 1]
                                  : find_entry(challenges, name);
    if (entry == NULL) {
        error_set(error, "there is no such challenge or offer to answer");
    }
    return entry;
}

/* Such as "draw", if the opponent has proposed it and no challenge is named; else NULL. */
static const char *proposal(const App *app, const Order *order)
{
    const LiveGame *live = &app_lichess(app)->sitting.live;
    if (order->name.length > 0 ||
        (live->draw != OPPONENT_OFFERS && live->takeback != OPPONENT_OFFERS)) {
        return NULL;
    }
    return live->draw == OPPONENT_OFFERS ? "draw" : "takeback";
}

static bool accept_offer(App *app, const Order *order, Error *error)
{
    if (order->proposal != NULL) {
        return send_proposal(app, order->proposal, true, error);
    }
    const LobbyEntry *entry = find_challenge(app, order->name, error);
    if (entry == NULL || !check_playable(entry, error) || !check_free(app, error)) {
        return false;
    }
    offer_accept(app, entry);
    return true;
}

static bool decline_offer(App *app, const Order *order, Error *error)
{
    if (order->proposal != NULL) {
        return send_proposal(app, order->proposal, false, error);
    }
    const LobbyEntry *entry = find_challenge(app, order->name, error);
    if (entry != NULL) {
        offer_decline(app, entry);
    }
    return entry != NULL;
}

static bool abort_game(App *app, const Order *order UNUSED, Error *error)
{
    return send_action(app, "abort", error);
}

static bool claim(App *app, const Order *order UNUSED, Error *error)
{
    return send_claim(app, error);
}

typedef enum { TAKES_NOTHING, TAKES_NAME, TAKES_TERMS } Takes;

typedef struct {
    const char *word;
    bool (*run)(App *app, const Order *order, Error *error);
    Takes takes;
    OfferKind kind; /* where it takes terms */
} Action;

static const Action ACTIONS[] = {
    {"seek", offer_game, TAKES_TERMS, OFFER_SEEK},
    {"challenge", offer_game, TAKES_TERMS, OFFER_CHALLENGE},
    {"invite", offer_game, TAKES_TERMS, OFFER_INVITATION},
    {"computer", offer_game, TAKES_TERMS, OFFER_COMPUTER},
    {"games", list, .takes = TAKES_NOTHING},
    {"join", join, .takes = TAKES_NAME},
    {"accept", accept_offer, .takes = TAKES_NAME},
    {"decline", decline_offer, .takes = TAKES_NAME},
    {"abort", abort_game, .takes = TAKES_NOTHING},
    {"claim", claim, .takes = TAKES_NOTHING},
};

static bool read_terms(OfferKind kind, Slice words, Order *order, Error *error)
{
    order->kind = kind;
    if (kind == OFFER_CHALLENGE) {
        order->name = slice_take_word(&words);
        if (!lichess_is_name(order->name)) {
            return FAIL(error, "write `lichess challenge NAME CLOCK`");
        }
    }
    if (kind == OFFER_COMPUTER &&
        !slice_to_int(slice_take_word(&words), 1, MOST_LEVEL_OF_LICHESS, &order->level)) {
        return FAIL(error, "write `lichess computer LEVEL [CLOCK]`, with a level from 1 to %d",
                    MOST_LEVEL_OF_LICHESS);
    }
    if (kind != OFFER_COMPUTER && words.length == 0) {
        return FAIL(error, "that needs a clock, such as 10+5, or 3d for three days a move");
    }
    return terms_read(words, &order->terms, error) && terms_check(&order->terms, kind, error);
}

/* NULL, with an error, if the line asks for nothing that Lichess allows. */
static const Action *read_order(Slice line, Order *order, Error *error)
{
    Slice word = slice_take_word(&line);
    const Action *action = ACTIONS;
    while (action < ACTIONS + COUNT_OF(ACTIONS) && !slice_is_ignoring_case(word, action->word)) {
        action++;
    }
    if (action == ACTIONS + COUNT_OF(ACTIONS)) {
        error_set(error, "`lichess` takes seek, challenge, invite, computer, games, join, accept, "
                         "decline, abort, claim or watch");
        return NULL;
    }
    if (action->takes == TAKES_NOTHING && line.length > 0) {
        error_set(error, "`lichess %s` takes nothing more", action->word);
        return NULL;
    }
    *order = (Order){.name = lichess_path_of(line, &line) ? slice_take_until(&line, '/') : line};
    return action->takes != TAKES_TERMS || read_terms(action->kind, line, order, error) ? action
                                                                                        : NULL;
}

/* The dialog leaves a question mark for the name. */
static void ask_for_name(App *app, Slice terms)
{
    Label answer = label_of(" %.*s", SLICE_ARGS(terms));
    question_ask(&app->question, PROMPT_ARGUMENT, "Your friend's name: ", "lichess challenge ",
                 answer.text);
    app->question.cursor = 0;
}

static bool run_on_screen(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        lichess_dialog_open(app);
    } else if (slice_take_prefix(&arguments, "challenge ? ")) {
        ask_for_name(app, arguments);
    } else {
        return lichess_dialog_change(app, arguments, error);
    }
    return true;
}

/* A command that needs the lobby is run again once the session has it. */
static bool run_lichess(App *app, Slice arguments, Error *error)
{
    Slice rest = arguments;
    if (slice_is_ignoring_case(slice_take_word(&rest), "watch")) {
        return mode_check_none(app, error) && watching_start(app, rest, error);
    }
    if (app->front_end == FRONT_SCREEN &&
        (arguments.length == 0 || lichess_dialog_has_field(arguments) ||
         slice_starts_with(arguments, "challenge ? "))) {
        return run_on_screen(app, arguments, error);
    }
    Slice line = arguments.length > 0 ? arguments : slice_of("games");
    Order order;
    const Action *action = read_order(line, &order, error);
    if (action == NULL) {
        return false;
    }
    if (action->run == accept_offer || action->run == decline_offer) {
        order.proposal = proposal(app, &order);
    }
    bool is_about_the_game =
        action->run == abort_game || action->run == claim || order.proposal != NULL;
    bool needs_turns = action->run == list || action->run == join;
    if (!is_about_the_game && !lichess_session_refresh(app, needs_turns, error)) {
        return false;
    }
    if (is_about_the_game || lichess_session_is_settled(app, monotonic_now())) {
        return action->run(app, &order, error);
    }
    buffer_clear(&app_lichess(app)->postponed);
    buffer_add_slice(&app_lichess(app)->postponed, line);
    return true;
}

static void run_postponed(App *app)
{
    char *line = buffer_release(&app_lichess(app)->postponed);
    Order order;
    Error error;
    const Action *action = read_order(slice_of(line), &order, &error);
    if (action == NULL || !action->run(app, &order, &error)) {
        app_complain(app, &error);
    }
    free(line);
}

static void tick(App *app, Milliseconds now)
{
    if (app_lichess(app)->session.stage == SESSION_CLOSED) {
        return;
    }
    sitting_tick(app, now); /* first, so that a move that was made is not taken back */
    lichess_finish_calls(app);
    lichess_session_tick(app, now);
    offer_tick(app, now);
    if (app_lichess(app)->postponed.length > 0 && lichess_session_is_settled(app, now)) {
        run_postponed(app);
    }
    online_mode_follow(app);
}

static Milliseconds deadline(const App *app)
{
    return earlier_of(lichess_session_deadline(app),
                      earlier_of(offer_deadline(app), sitting_deadline(app)));
}

static bool is_busy(const App *app)
{
    const Lichess *lichess = app_lichess(app);
    return lichess->call_count > 0 || lichess->postponed.length > 0 || lichess->offer.is_open ||
           sitting_is_busy(app);
}

static void describe(const App *app, Buffer *out)
{
    const Lichess *lichess = app_lichess(app);
    const Sitting *sitting = &lichess->sitting;
    Error ignored;
    if (sitting->is_joined && sitting->feed.state == FEED_RETRYING) {
        buffer_add_char(out, ' ');
        feed_describe_trouble(&sitting->feed, out);
    } else if (lichess->postponed.length > 0 || (sitting->is_joined && !sitting->has_file)) {
        buffer_add(out, " Connecting to Lichess.");
    } else if (lichess->offer.is_open) {
        buffer_printf(out, " %s", lichess->offer.summary.text);
    } else if (app->mode != &ONLINE_MODE && sending_check_turn(app, &ignored)) {
        buffer_add(out, " It is your move on Lichess.");
    }
}

static bool interrupt(App *app)
{
    Buffer *postponed = &app_lichess(app)->postponed;
    bool was_waiting = postponed->length > 0;
    buffer_clear(postponed);
    return offer_withdraw(app) || was_waiting;
}

static void leave_file(App *app)
{
    if (app->mode == &ONLINE_MODE) {
        app->mode = NULL;
    }
}

const Task LICHESS_TASK = {.deadline = deadline,
                           .tick = tick,
                           .is_busy = is_busy,
                           .describe = describe,
                           .interrupt = interrupt,
                           .after_command = online_mode_follow,
                           .leave_file = leave_file};

/* clang-format off */
const Command LICHESS_COMMANDS[] = {
    {"lichess", "[seek|challenge|invite|computer|games|join|accept|decline|abort|claim|watch] [TERMS]",
     "", GROUP_PLAY, IN_ONLINE_GAME, run_lichess, "Play or watch on Lichess"},
    {0},
};
/* clang-format on */
