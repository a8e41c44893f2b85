/* Sending requests about the game, and taking their replies. */
#include "app/lichess/sending.h"

#include "app/lichess/sitting.h"
#include "app/lichess/state.h"
#include "app/play/opponent.h"
#include "game/line.h"
#include "online/lichess.h"

enum {
    LONGEST_CHAT_MESSAGE = 140,
    ANSWER_MS = 2 * SECOND,
    ECHO_MS = 3 * SECOND,
    PLIES_BEFORE_PROPOSALS = 2,
};

static bool check_running(const App *app, Error *error)
{
    return live_game_is_running(&sitting_of(app)->live) ||
           FAIL(error, "you are playing no game on Lichess here");
}

bool sending_check_turn(const App *app, Error *error)
{
    const Sitting *sitting = sitting_of(app);
    if (!check_running(app, error)) {
        return false;
    }
    if (sitting->live.position.turn == sitting->live.side && sitting->unconfirmed == NO_MOVE) {
        return true;
    }
    error_set(error, "it is %s's move", sitting->live.opponent.text);
    return opponent_refuse_for_now(app, error->message, error);
}

static Request game_request(const App *app, const char *action)
{
    Request request = lichess_request(LICHESS_SITE, METHOD_POST, "/api/board/game/%s/%s",
                                      sitting_of(app)->live.id.text, action);
    request.is_urgent = true;
    return request;
}

/* A move whose answer was lost may still have been made. The stream then shows it. */
static void take_move_reply(App *app, const Json *reply, const Error *failure)
{
    Sitting *sitting = sitting_of(app);
    if (reply != NULL) {
        sitting->echo_by = monotonic_now() + ECHO_MS;
        return;
    }
    Error error;
    error_set(&error, "%s is taken back: %s",
              numbered_move(&sitting->live.position, sitting->unconfirmed, app_language(app)).text,
              failure->message);
    sitting->unconfirmed = NO_MOVE;
    sitting_mirror(app);
    app_complain(app, &error);
}

void send_move(App *app, Move move, bool offers_draw)
{
    Sitting *sitting = sitting_of(app);
    Label action = label_of("move/%s%s", uci_format(move, sitting->live.position.chess960).text,
                            offers_draw ? "?offeringDraw=true" : "");
    lichess_call(app, TOPIC_MOVE, game_request(app, action.text), take_move_reply);
    sitting->unconfirmed = move;
    sitting->awaits_opponent = true;
    sitting_mirror(app);
}

/* Lichess drops an offer that is not allowed without a word, so only the stream tells the truth. */
static void take_answer(App *app, const Json *reply, const Error *failure)
{
    Sitting *sitting = sitting_of(app);
    lichess_expect_ok(app, reply, failure);
    if (sitting->answer_by != 0) {
        sitting->answer_by = reply != NULL ? monotonic_now() + ANSWER_MS : 0;
    }
}

static void send_request(App *app, Topic topic, Request request)
{
    Sitting *sitting = sitting_of(app);
    sitting->states_seen = sitting->live.states;
    sitting->answer_by = NEVER;
    lichess_call(app, topic, request, take_answer);
}

bool send_action(App *app, const char *action, Error *error)
{
    if (!check_running(app, error)) {
        return false;
    }
    send_request(app, TOPIC_OTHER, game_request(app, action));
    return true;
}

bool send_proposal(App *app, const char *what, bool is_wanted, Error *error)
{
    if (!check_running(app, error)) {
        return false;
    }
    if (sitting_of(app)->live.plies < PLIES_BEFORE_PROPOSALS) {
        return FAIL(error,
                    "there is no %s until both sides have moved; `lichess abort` ends the game",
                    what);
    }
    Label action = label_of("%s/%s", what, is_wanted ? "yes" : "no");
    send_request(app, TOPIC_PROPOSAL, game_request(app, action.text));
    return true;
}

bool send_claim(App *app, Error *error)
{
    const LiveGame *live = &sitting_of(app)->live;
    Milliseconds wait = live->claim_at - monotonic_now();
    if (live_game_is_running(live) && live->claim_at != NEVER && wait > 0) {
        return FAIL(error, "%s has %d s more to come back", live->opponent.text,
                    (int)((wait + SECOND - 1) / SECOND));
    }
    return send_action(app, "claim-victory", error);
}

bool send_chat(App *app, Slice text, Error *error)
{
    if (!sitting_of(app)->live.has_begun) {
        return check_running(app, error);
    }
    if (utf8_count(text) > LONGEST_CHAT_MESSAGE) {
        return FAIL(error, "Lichess takes %d characters at a time", LONGEST_CHAT_MESSAGE);
    }
    Request request = game_request(app, "chat");
    request_add(&request, "room", "player");
    request_add(&request, "text", "%.*s", SLICE_ARGS(text));
    send_request(app, TOPIC_OTHER, request);
    return true;
}
