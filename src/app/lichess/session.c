/* The account, the stream of events, and the lists that stand in for it. */
#include "app/lichess/session.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "app/lichess/state.h"
#include "app/online/connection.h"
#include "base/memory.h"
#include "io/path.h"
#include "online/lichess.h"

enum {
    LOCK_MODE = 0600,
    SETTLING_MS = 300,

    /* A program on another machine that wants the events is let have them. */
    DROPS_BEFORE_YIELDING = 3,
    YIELDING_MS = 5 * MINUTE,

    POLL_WHILE_WAITING_MS = 2 * SECOND,
    POLL_WHILE_PLAYING_ELSEWHERE_MS = 10 * SECOND,
    POLL_WHILE_IDLE_MS = 30 * SECOND,
};

static LichessSession *session_of(const App *app)
{
    return &app_lichess(app)->session;
}

/* Where there can be no lock, this copy is taken to be the only one. */
static bool take_lock(LichessSession *session)
{
    char *path = session->has_lock ? NULL : path_in_state("lichess.lock");
    if (path == NULL) {
        return true;
    }
    path_create_folders(path);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, LOCK_MODE);
    free(path);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock);
        return false;
    }
    session->lock = lock;
    session->has_lock = lock >= 0;
    return true;
}

static void listen_if_free(App *app)
{
    LichessSession *session = session_of(app);
    if (feed_is_open(&session->events) || monotonic_now() < session->listen_at ||
        !take_lock(session)) {
        return;
    }
    Request request = lichess_request(LICHESS_SITE, METHOD_GET, "/api/stream/event");
    request.reply = REPLY_STREAM;
    session->events = feed_open(app->http, request);
    session->settled_at = NEVER;
}

static bool hears_events(const LichessSession *session)
{
    return feed_is_open(&session->events) && session->events.state == FEED_LIVE;
}

/* A list that fails is asked for again in time, but no command may act on the old one. */
static void take_games(App *app, const Json *reply, const Error *failure)
{
    session_of(app)->polls--;
    if (reply != NULL) {
        lobby_take_games(&session_of(app)->lobby, reply);
    } else if (app_lichess(app)->postponed.length > 0) {
        buffer_clear(&app_lichess(app)->postponed);
        app_complain(app, failure);
    }
}

/* A token that was made by hand may not be allowed this list. */
static void take_challenges(App *app, const Json *reply, const Error *failure UNUSED)
{
    session_of(app)->polls--;
    if (reply == NULL) {
        return;
    }
    lobby_take_challenges(&session_of(app)->lobby, reply);
    OpenOffer *offer = &app_lichess(app)->offer;
    offer->is_unlisted = offer->kind == OFFER_CHALLENGE && offer->id.text[0] != '\0' &&
                         !lobby_lists_as_sent(reply, offer->id);
}

static Request games_request(void)
{
    return lichess_request(LICHESS_SITE, METHOD_GET, "/api/account/playing?nb=%d",
                           LOBBY_MOST_ENTRIES);
}

void lichess_session_poll(App *app)
{
    session_of(app)->polls++;
    session_of(app)->polled_at = monotonic_now();
    lichess_call(app, TOPIC_OTHER, games_request(), take_games);
}

static void poll_challenges(App *app)
{
    session_of(app)->polls++;
    lichess_call(app, TOPIC_OTHER, lichess_request(LICHESS_SITE, METHOD_GET, "/api/challenge"),
                 take_challenges);
}

/* In place of the events. */
static void poll_all(App *app)
{
    lichess_session_poll(app);
    poll_challenges(app);
    listen_if_free(app);
}

static void fail_to_open(App *app, const Error *failure)
{
    session_of(app)->stage = SESSION_CLOSED;
    buffer_clear(&app_lichess(app)->postponed);
    app_complain(app, failure);
}

/* The games that are running now must be known, to tell a new one from them. */
static void take_first_games(App *app, const Json *reply, const Error *failure)
{
    LichessSession *session = session_of(app);
    if (reply == NULL) {
        fail_to_open(app, failure);
        return;
    }
    lobby_take_games(&session->lobby, reply);
    for (size_t i = 0; i < session->lobby.games.count; i++) {
        session->lobby.games.items[i].is_noticed = true;
    }
    session->stage = SESSION_OPEN;
    session->polled_at = monotonic_now();
    listen_if_free(app);
    if (!feed_is_open(&session->events)) {
        poll_challenges(app);
    }
}

static void take_account(App *app, const Json *reply, const Error *failure)
{
    if (reply == NULL) {
        fail_to_open(app, failure);
    } else if (!lichess_is_name(slice_of(json_text(reply, "id")))) {
        fail_to_open(app, &(Error){"Lichess did not say whose token this is"});
    } else {
        session_of(app)->lobby.user = label_of("%s", json_text(reply, "id"));
        if (app->options.lichess_name[0] == '\0') { /* as with a token from the environment */
            string_replace(&app->options.lichess_name, json_text(reply, "id"));
        }
        lichess_call(app, TOPIC_OTHER, games_request(), take_first_games);
    }
}

bool lichess_session_refresh(App *app, bool needs_turns, Error *error)
{
    LichessSession *session = session_of(app);
    if (app_http(app, error) == NULL || !lichess_check_token(error)) {
        return false;
    }
    if (session->stage == SESSION_CLOSED) {
        session->stage = SESSION_OPENING;
        lichess_call(app, TOPIC_OTHER, lichess_request(LICHESS_SITE, METHOD_GET, "/api/account"),
                     take_account);
    } else if (session->stage == SESSION_OPEN && session->polls == 0 && !hears_events(session)) {
        poll_all(app);
    } else if (session->stage == SESSION_OPEN && session->polls == 0 && needs_turns) {
        lichess_session_poll(app);
    }
    return true;
}

bool lichess_session_is_settled(const App *app, Milliseconds now)
{
    const LichessSession *session = session_of(app);
    return session->stage == SESSION_OPEN && session->polls == 0 &&
           (!feed_is_open(&session->events) || now >= session->settled_at);
}

static void take_events(App *app, Milliseconds now)
{
    LichessSession *session = session_of(app);
    Feed *events = &session->events;
    bool was_retrying = events->state == FEED_RETRYING;
    for (Json *event; (event = feed_take_json(events)) != NULL; json_free(event)) {
        lobby_take_event(&session->lobby, event);
    }
    if (session->settled_at == NEVER && events->state != FEED_OPENING) {
        session->settled_at = now + SETTLING_MS;
    }
    if (was_retrying && events->state == FEED_LIVE) {
        lichess_session_poll(app); /* the stream does not repeat what has ended meanwhile */
    }
    if (events->state == FEED_REFUSED || events->drops >= DROPS_BEFORE_YIELDING) {
        feed_close(events);
        session->listen_at = now + YIELDING_MS;
    }
}

/* A game that is played elsewhere bars the engine here, so its start and its end must be noticed.
 * But no move of the user's should wait behind a list. */
static Milliseconds next_poll(const App *app)
{
    const Lichess *lichess = app_lichess(app);
    const LichessSession *session = &lichess->session;
    if (session->stage != SESSION_OPEN || hears_events(session) || session->polls > 0) {
        return NEVER;
    }
    if (lichess->offer.is_open) {
        return session->polled_at + POLL_WHILE_WAITING_MS;
    }
    if (lichess->sitting.is_joined && !lichess->sitting.live.is_correspondence) {
        return NEVER;
    }
    return session->polled_at + (lobby_has_live_game(&session->lobby)
                                     ? POLL_WHILE_PLAYING_ELSEWHERE_MS
                                     : POLL_WHILE_IDLE_MS);
}

void lichess_session_tick(App *app, Milliseconds now)
{
    if (feed_is_open(&session_of(app)->events)) {
        take_events(app, now);
    }
    if (now >= next_poll(app)) {
        poll_all(app);
    }
}

Milliseconds lichess_session_deadline(const App *app)
{
    const LichessSession *session = session_of(app);
    bool is_settling = app_lichess(app)->postponed.length > 0 && session->polls == 0 &&
                       feed_is_open(&session->events);
    return earlier_of(earlier_of(next_poll(app), feed_deadline(&session->events)),
                      is_settling ? session->settled_at : NEVER);
}
