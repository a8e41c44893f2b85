/* Following the game's stream, and sending the user's part. */
#include "app/lichess/sitting.h"

#include "app/command.h"
#include "app/lichess/state.h"
#include "app/play/play.h"
#include "app/play/timing.h"
#include "app/workspace.h"
#include "game/line.h"
#include "online/lichess.h"

enum {
    LONGEST_CHAT_MESSAGE = 140,
    ANSWER_MS = 2 * SECOND,

    /* After so many drops in a row: before the game has been seen, and in a script. */
    TRIES_TO_JOIN = 4,
    TRIES_OF_A_SCRIPT = 8,
};

static Sitting *sitting_of(const App *app)
{
    return &app_lichess(app)->sitting;
}

static LichessId *id_of_file(const OpenFile *file)
{
    static const StateType TYPE = {sizeof(LichessId), NULL};
    return state_get(file->states, &TYPE);
}

OpenFile *sitting_file(const App *app)
{
    for (size_t i = 0; i < app->file_count && sitting_of(app)->has_file; i++) {
        if (lichess_ids_equal(*id_of_file(app->files[i]), sitting_of(app)->live.id)) {
            return app->files[i];
        }
    }
    return NULL;
}

static void leave(App *app)
{
    Sitting *sitting = sitting_of(app);
    OpenFile *file = sitting_file(app);
    if (file != NULL) {
        *id_of_file(file) = (LichessId){0};
        timing_clear_remote(file);
    }
    feed_close(&sitting->feed);
    live_game_free(&sitting->live);
    *sitting = (Sitting){0};
}

/* A game of correspondence that is left would lie open to the engine, so its file goes too. */
static void put_away(App *app)
{
    OpenFile *file = live_game_is_running(&sitting_of(app)->live) ? sitting_file(app) : NULL;
    leave(app);
    if (file != NULL) {
        app_switch(app, file);
        app_close(app);
    }
}

void sitting_join(App *app, LichessId id)
{
    Sitting *sitting = sitting_of(app);
    Request request =
        lichess_request(LICHESS_SITE, METHOD_GET, "/api/board/game/stream/%s", id.text);
    request.reply = REPLY_STREAM;
    put_away(app);
    sitting->is_joined = true;
    sitting->live = live_game_new(id, app_lichess(app)->session.lobby.user);
    sitting->feed = feed_open(app->http, request);
}

/* While it runs the server has it, so there is nothing to save or to recover. */
static void mirror(App *app)
{
    const Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    OpenFile *file = sitting_file(app);
    if (file == NULL) {
        return;
    }
    Document *document = &file->document;
    Game game = game_clone(&live->game);
    if (sitting->unconfirmed != NO_MOVE) {
        game_add_move(&game, (NodeId)live->plies, sitting->unconfirmed);
    }
    NodeId end = line_end(&game, ROOT_NODE);
    bool has_moved = end != line_end(&document->game, ROOT_NODE) || live->is_over;
    NodeId shown = has_moved ? end : document->node;
    document_mirror(document, &game);
    document_go_to(document, shown);
    game_free(&game);

    if (!live->is_over || live->plies == 0) {
        document_mark_saved(document);
    }
    if (live->has_clock) {
        timing_set_remote(file, document->id, live->clock);
    }
    if (has_moved && file == app->file) {
        app->in_hand = NO_SQUARE;
    }
}

/* The user's clock may be running, so whatever else has the board gives way. */
static void take_the_board(App *app)
{
    Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    menu_close(&app->menu);
    app->in_hand = NO_SQUARE;
    if (app->mode != NULL) {
        command_try(app, "cancel");
    }
    *id_of_file(app_show_new_file(app, label_of("lichess-%s.pgn", live->id.text).text)) = live->id;
    sitting->has_file = true;
    sitting->awaits_reply = !live->is_correspondence;
    app->flipped = live->side == BLACK;
    play_focus_board(app);
    lichess_tell(app, "You have %s against %s.", color_name(live->side), live->opponent.text);
}

static void tell_of_moves(App *app, size_t known_plies)
{
    const LiveGame *live = &sitting_of(app)->live;
    bool is_seen = app->front_end != FRONT_SCRIPT && sitting_file(app) == app->file;
    for (NodeId node = (NodeId)known_plies + 1; node <= live->plies && !is_seen; node++) {
        Color mover =
            (live->plies - node) % 2 == 0 ? opponent_of(live->position.turn) : live->position.turn;
        lichess_tell(app, "%s plays %s.", color_name(mover),
                     line_numbered_move(&live->game, node, app_language(app)).text);
    }
}

/* The game is the user's by now, and is left alone if they have changed it. */
static void take_times(App *app, const Json *reply, const Error *failure UNUSED)
{
    LiveGame *live = &sitting_of(app)->live;
    const OpenFile *file = sitting_file(app);
    if (file != NULL && live->is_over && json_says(reply, "id", live->id.text) &&
        file->document.history.count == 0 && document_is_modified(&file->document)) {
        live_game_take_times(live, reply);
        mirror(app);
    }
}

static void finish(App *app)
{
    Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    feed_close(&sitting->feed);
    sitting->is_joined = false;
    lobby_remove(&app_lichess(app)->session.lobby.games, live->id);
    timing_clear_remote(sitting_file(app));
    if (live_game_lacks_times(live)) {
        lichess_call(
            app,
            lichess_request(LICHESS_SITE, METHOD_GET, "/game/export/%s?clocks=true", live->id.text),
            take_times);
    }
}

/* `old_plies` were in the stream before this state. */
static void follow_state(App *app, size_t old_plies)
{
    Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    size_t known_plies = old_plies;
    if (!sitting->has_file) {
        take_the_board(app);
        known_plies = live->plies > 0 ? live->plies - 1 : 0;
    }
    if (sitting->unconfirmed != NO_MOVE && (live->plies != old_plies || live->is_over)) {
        known_plies += live->plies > old_plies &&
                       line_next_move(&live->game, (NodeId)old_plies) == sitting->unconfirmed;
        sitting->unconfirmed = NO_MOVE;
    }
    if (live->plies != old_plies && old_plies > 0 && app->front_end == FRONT_SCREEN &&
        sitting_file(app) == app->file) {
        buffer_clear(&app->message); /* it was about an earlier position */
    }
    mirror(app);
    tell_of_moves(app, known_plies);
    if (live->is_over) {
        finish(app);
    }
}

static void give_up(App *app, const Error *cause)
{
    Error error;
    error_set(&error, "%s%s", cause->message,
              sitting_of(app)->has_file ? "; `lichess join` tries again" : "");
    put_away(app);
    app_complain(app, &error);
}

static void take_message(App *app, const Json *message, Milliseconds now)
{
    Sitting *sitting = sitting_of(app);
    size_t old_plies = sitting->live.plies;
    size_t old_states = sitting->live.states;
    Buffer news = {0};
    Error error;
    UpdateVerdict verdict = live_game_take(&sitting->live, message, now, &news, &error);
    if (verdict == UPDATE_UNPLAYABLE) {
        give_up(app, &error);
    } else if (verdict == UPDATE_SENSELESS) {
        feed_restart(&sitting->feed, error.message);
    } else if (sitting->live.states > old_states) {
        follow_state(app, old_plies);
    }
    if (news.length > 0) {
        lichess_tell(app, "%s", buffer_text(&news));
        sitting->answer_by = 0;
    }
    buffer_free(&news);
}

static void watch_connection(App *app)
{
    Sitting *sitting = sitting_of(app);
    const Feed *feed = &sitting->feed;
    int most_tries = sitting->has_file ? TRIES_OF_A_SCRIPT : TRIES_TO_JOIN;
    bool is_patient = sitting->has_file && app->front_end != FRONT_SCRIPT;
    bool is_retrying = feed->state == FEED_RETRYING;
    if (feed->state == FEED_REFUSED ||
        (is_retrying && !is_patient && feed->failures >= most_tries)) {
        give_up(app, &feed->cause);
        return;
    }
    if (is_retrying != sitting->was_retrying && app->front_end == FRONT_SCREEN) {
        buffer_clear(&app->message); /* or it could hide the status line's word of it */
    } else if (is_retrying != sitting->was_retrying) {
        Buffer trouble = {0};
        feed_describe_trouble(feed, &trouble);
        lichess_tell(app, "%s", is_retrying ? buffer_text(&trouble) : "Connected again.");
        buffer_free(&trouble);
    }
    sitting->was_retrying = is_retrying;
}

static void offer_claim(App *app, Milliseconds now)
{
    Sitting *sitting = sitting_of(app);
    bool may_claim = live_game_is_running(&sitting->live) && now >= sitting->live.claim_at;
    if (may_claim && !sitting->has_told_of_claim) {
        lichess_tell(app, "`lichess claim` takes the win.");
    }
    sitting->has_told_of_claim = may_claim;
}

void sitting_tick(App *app, Milliseconds now)
{
    Sitting *sitting = sitting_of(app);
    if (sitting->has_file && sitting_file(app) == NULL) {
        leave(app); /* the user has closed it */
    }
    for (Json *message; sitting->is_joined && (message = feed_take_json(&sitting->feed)) != NULL;
         json_free(message)) {
        take_message(app, message, now);
    }
    if (sitting->is_joined) {
        offer_claim(app, now);
        watch_connection(app);
    }
    if (now >= sitting->answer_by || sitting->live.states > sitting->states_seen) {
        sitting->answer_by = 0;
    }
}

/* What counts down, other than a clock, is drawn again each second. */
Milliseconds sitting_deadline(const App *app)
{
    const Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    if (!sitting->is_joined) {
        return NEVER;
    }
    bool counts_down = live->first_move_by != NEVER || sitting->answer_by != 0 ||
                       (live->claim_at != NEVER && !sitting->has_told_of_claim);
    return earlier_of(feed_deadline(&sitting->feed),
                      counts_down ? monotonic_now() + SECOND / 4 : NEVER);
}

static bool check_running(const App *app, Error *error)
{
    return live_game_is_running(&sitting_of(app)->live) ||
           FAIL(error, "you are playing no game on Lichess here");
}

bool sitting_check_turn(const App *app, Error *error)
{
    const Sitting *sitting = sitting_of(app);
    if (!check_running(app, error)) {
        return false;
    }
    return (sitting->live.position.turn == sitting->live.side && sitting->unconfirmed == NO_MOVE) ||
           FAIL(error, "it is %s's move", sitting->live.opponent.text);
}

bool sitting_is_busy(const App *app)
{
    const Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    bool awaits_move =
        sitting->awaits_reply && live->position.turn != live->side && !sitting->has_told_of_claim;
    return sitting->is_joined && (!live->has_begun || sitting->unconfirmed != NO_MOVE ||
                                  sitting->answer_by != 0 || awaits_move);
}

static Request game_request(const App *app, const char *action)
{
    return lichess_request(LICHESS_SITE, METHOD_POST, "/api/board/game/%s/%s",
                           sitting_of(app)->live.id.text, action);
}

/* A move whose answer was lost may still have been made. The stream then shows it. */
static void take_move_reply(App *app, const Json *reply, const Error *failure)
{
    Sitting *sitting = sitting_of(app);
    if (reply != NULL || sitting->unconfirmed == NO_MOVE) {
        return;
    }
    Error error;
    error_set(&error, "%s is taken back: %s",
              numbered_move(&sitting->live.position, sitting->unconfirmed, app_language(app)).text,
              failure->message);
    sitting->unconfirmed = NO_MOVE;
    mirror(app);
    app_complain(app, &error);
}

void sitting_move(App *app, Move move, bool offers_draw)
{
    Sitting *sitting = sitting_of(app);
    Label action = label_of("move/%s%s", uci_format(move, sitting->live.position.chess960).text,
                            offers_draw ? "?offeringDraw=true" : "");
    lichess_call(app, game_request(app, action.text), take_move_reply);
    sitting->unconfirmed = move;
    sitting->awaits_reply = true;
    mirror(app);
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

static void send_request(App *app, Request request)
{
    Sitting *sitting = sitting_of(app);
    sitting->states_seen = sitting->live.states;
    sitting->answer_by = NEVER;
    lichess_call(app, request, take_answer);
}

bool sitting_ask(App *app, const char *action, Error *error)
{
    if (!check_running(app, error)) {
        return false;
    }
    send_request(app, game_request(app, action));
    return true;
}

bool sitting_say(App *app, Slice text, Error *error)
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
    send_request(app, request);
    return true;
}
