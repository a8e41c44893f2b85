/* Following the game's stream. */
#include "app/lichess/sitting.h"

#include "app/command.h"
#include "app/lichess/state.h"
#include "app/play/play.h"
#include "app/play/rematch.h"
#include "app/play/timing.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "game/line.h"
#include "game/tags.h"
#include "online/lichess.h"

enum {
    /* After so many drops in a row: before the game has been seen, and in a script. */
    TRIES_TO_JOIN = 4,
    TRIES_OF_A_SCRIPT = 8,
};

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

/* A move that is held up must never be made in a later position. */
static void forget_move(App *app)
{
    sitting_of(app)->unconfirmed = NO_MOVE;
    sitting_of(app)->echo_by = 0;
    lichess_abandon_calls(app, TOPIC_MOVE, lichess_ignore_reply);
}

static void leave(App *app)
{
    Sitting *sitting = sitting_of(app);
    OpenFile *file = sitting_file(app);
    if (file != NULL) {
        *id_of_file(file) = (LichessId){0};
    }
    forget_move(app);
    lichess_abandon_calls(app, TOPIC_PROPOSAL, lichess_ignore_reply);
    feed_close(&sitting->feed);
    live_game_free(&sitting->live);
    *sitting = (Sitting){0};
}

/* A game of correspondence that is left would lie open to the engine, so its file goes too. */
static void put_away(App *app)
{
    OpenFile *file = live_game_is_running(&sitting_of(app)->live) ? sitting_file(app) : NULL;
    OpenFile *shown = app->file;
    leave(app);
    if (file == NULL) {
        return;
    }
    app_switch(app, file);
    app_close(app);
    if (shown != file && app_has_file(app, shown)) {
        app_switch(app, shown);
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
    sitting->live = live_game_new(id, lichess_lobby(app)->user);
    sitting->feed = feed_open(app->http, request);
}

/* While it runs the server has it, so there is nothing to save or to recover. */
void sitting_mirror(App *app)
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
    bool has_moved = end != line_end(&document->game, ROOT_NODE) ||
                     game_result(&game) != game_result(&document->game);
    NodeId shown = has_moved ? end : document->node;
    document_mirror(document, &game);
    document_go_to(document, shown);
    game_free(&game);

    if (!live->is_over || live->plies == 0) {
        document_mark_saved(document);
    }
    bool is_aborted = live->is_over && game_result(&live->game) == RESULT_UNKNOWN;
    if (live->has_clock && !is_aborted) {
        timing_set_remote(file, document->id, live->clock);
    } else {
        timing_clear_remote(file);
    }
    if (has_moved && file == app->file) {
        app->in_hand = live->is_over ? NO_SQUARE : app->in_hand;
        app_check_hand(app);
    }
}

/* The user's clock may be running, so whatever else has the board gives way. */
static void take_the_board(App *app)
{
    Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    if (app->is_typing) {
        app->outdate_line(app);
    }
    menu_close(&app->menu);
    app->in_hand = NO_SQUARE;
    if (app->mode != NULL) {
        command_try(app, "cancel");
    }
    Label name = label_of("lichess-%s.pgn", live->id.text);
    OpenFile *file = app_show_new_file(app, name.text);
    if (!file_stamp(name.text).exists) { /* so `save` need not ask */
        string_replace(&file->document.database->path, name.text);
    }
    *id_of_file(file) = live->id;
    rematch_set_online(file, live->rematch.text);
    lobby_add_game(lichess_lobby(app), (LobbyEntry){.id = live->id,
                                                    .opponent = live->opponent,
                                                    .is_correspondence = live->is_correspondence});
    sitting->has_file = true;
    sitting->awaits_opponent = !live->is_correspondence;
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
        sitting_mirror(app);
    }
}

static void finish(App *app)
{
    Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    feed_close(&sitting->feed);
    sitting->is_joined = false;
    lobby_remove(&lichess_lobby(app)->games, live->id);
    if (live_game_lacks_times(live)) {
        lichess_call(
            app, TOPIC_OTHER,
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
    bool is_echo = live->plies > old_plies &&
                   line_next_move(&live->game, (NodeId)old_plies) == sitting->unconfirmed;
    known_plies += is_echo;
    if (live->plies != old_plies || live->is_over) {
        forget_move(app);
    }
    if (live->plies != old_plies + is_echo &&
        lichess_abandon_calls(app, TOPIC_PROPOSAL, lichess_expect_ok)) {
        lichess_tell(app, "The game went on before your proposal could be sent.");
    }
    if (live->plies != old_plies && old_plies > 0 && app->front_end == FRONT_SCREEN &&
        sitting_file(app) == app->file) {
        buffer_clear(&app->message); /* it was about an earlier position */
    }
    sitting_mirror(app);
    tell_of_moves(app, known_plies);
    if (live->plies > known_plies && live->position.turn == live->side) {
        app_ring(app);
    }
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
    if (json_says(message, "type", "gameFull") && !lichess_awaits_call(app, TOPIC_MOVE)) {
        forget_move(app); /* it may have been made and taken back unseen */
    }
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
    if (sitting->echo_by != 0 && now >= sitting->echo_by) {
        sitting->echo_by = 0;
        feed_restart(&sitting->feed, "your move has not appeared");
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
                       sitting->echo_by != 0 ||
                       (live->claim_at != NEVER && !sitting->has_told_of_claim);
    return earlier_of(feed_deadline(&sitting->feed),
                      counts_down ? monotonic_now() + SECOND / 4 : NEVER);
}

bool sitting_is_busy(const App *app)
{
    const Sitting *sitting = sitting_of(app);
    const LiveGame *live = &sitting->live;
    bool awaits_move = sitting->awaits_opponent && live->position.turn != live->side &&
                       !sitting->has_told_of_claim;
    return sitting->is_joined && (!live->has_begun || sitting->unconfirmed != NO_MOVE ||
                                  sitting->answer_by != 0 || awaits_move);
}
