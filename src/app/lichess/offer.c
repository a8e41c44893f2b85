/* Seeks, challenges and invitations. */
#include "app/lichess/offer.h"

#include "app/lichess/session.h"
#include "app/lichess/sitting.h"
#include "app/lichess/state.h"
#include "base/random.h"
#include "online/lichess.h"

/* Lichess closes a seek's connection both for a match and when it expires. */
enum { WAIT_FOR_MATCH_MS = 2 * SECOND };

static OpenOffer *offer_of(const App *app)
{
    return &app_lichess(app)->offer;
}

static void close_offer(App *app)
{
    lichess_abandon_calls(app, TOPIC_OFFER, lichess_ignore_reply);
    transfer_close(offer_of(app)->held);
    *offer_of(app) = (OpenOffer){0};
}

static void fail(App *app, const char *cause)
{
    Error error;
    Slice text = slice_of(cause);
    text.length -= slice_ends_with(text, ".");
    error_set(&error, "%.*s", SLICE_ARGS(text));
    close_offer(app);
    app_complain(app, &error);
}

static void join(App *app, LichessId id)
{
    close_offer(app);
    sitting_join(app, id);
}

static Request challenge_request(LichessId id, const char *action)
{
    return lichess_request(LICHESS_SITE, METHOD_POST, "/api/challenge/%s/%s", id.text, action);
}

static LichessId id_in(const Json *reply)
{
    const Json *challenge = json_find(reply, "challenge");
    return lichess_id_of(slice_of(json_text(challenge != NULL ? challenge : reply, "id")));
}

static void cancel_challenge(App *app, LichessId id)
{
    if (id.text[0] != '\0') {
        lichess_call(app, TOPIC_OTHER, challenge_request(id, "cancel"), lichess_ignore_reply);
    }
}

/* These two take the reply to an offer that was withdrawn while it was on its way. */
static void cancel_late(App *app, const Json *reply, const Error *failure UNUSED)
{
    cancel_challenge(app, id_in(reply));
}

static void abort_late(App *app, const Json *reply, const Error *failure UNUSED)
{
    LichessId id = id_in(reply);
    if (id.text[0] != '\0') {
        lichess_call(
            app, TOPIC_OTHER,
            lichess_request(LICHESS_SITE, METHOD_POST, "/api/board/game/%s/abort", id.text),
            lichess_expect_ok);
    }
}

static bool can_be_withdrawn(const OpenOffer *offer)
{
    return offer->kind != OFFER_SEEK || offer->terms.days == 0;
}

bool offer_withdraw(App *app)
{
    OpenOffer *offer = offer_of(app);
    if (!offer->is_open) {
        return false;
    }
    bool stays = !can_be_withdrawn(offer);
    if (offer->kind != OFFER_SEEK) {
        lichess_abandon_calls(app, TOPIC_OFFER,
                              offer->kind == OFFER_COMPUTER ? abort_late : cancel_late);
        cancel_challenge(app, offer->id);
    }
    close_offer(app);
    app_say(app, MESSAGE_NOTE, "%s",
            stays ? "That seek stays on Lichess; `lichess join` finds its game."
                  : "It is withdrawn.");
    return true;
}

static void open_offer(App *app, OfferKind kind, Terms terms, Label start)
{
    offer_withdraw(app);
    buffer_clear(&app->message);
    Buffer text = {0};
    terms_describe(&terms, &text);
    *offer_of(app) = (OpenOffer){true, kind, terms, .expires_at = NEVER,
                                 .summary = label_of("%s: %s.", start.text, buffer_text(&text))};
    buffer_free(&text);
    if (app->front_end == FRONT_PLAIN) {
        lichess_tell(app, "%s `cancel` %s.", offer_of(app)->summary.text,
                     can_be_withdrawn(offer_of(app)) ? "withdraws it" : "stops the wait");
    }
}

static Request offer_request(const App *app, const char *path)
{
    Request request = lichess_request(LICHESS_SITE, METHOD_POST, "/api/%s", path);
    terms_add_to(&offer_of(app)->terms, offer_of(app)->kind, &request);
    return request;
}

static void hold(App *app, Request request)
{
    request.reply = REPLY_QUIET_STREAM;
    offer_of(app)->held = http_start(app->http, request);
}

static void take_consent(App *app, const Json *reply, const Error *failure)
{
    if (reply == NULL) {
        fail(app, failure->message);
    }
}

/* False, with the offer closed, after a failure. */
static bool take_id(App *app, const Json *reply, const Error *failure)
{
    offer_of(app)->id = id_in(reply);
    if (offer_of(app)->id.text[0] == '\0') {
        fail(app, reply == NULL ? failure->message : "Lichess did not name the game");
    }
    return offer_of(app)->is_open;
}

static void take_challenge(App *app, const Json *reply, const Error *failure)
{
    take_id(app, reply, failure);
}

static void take_computers_game(App *app, const Json *reply, const Error *failure)
{
    if (take_id(app, reply, failure)) {
        join(app, offer_of(app)->id);
    }
}

/* An open challenge has two seats. The user takes one, and the link is for the other. */
static void take_invitation(App *app, const Json *reply, const Error *failure)
{
    OpenOffer *offer = offer_of(app);
    if (!take_id(app, reply, failure)) {
        return;
    }
    bool is_white = offer->terms.side == WHITE;
    Label link = label_of("%s", json_text(reply, is_white ? "urlBlack" : "urlWhite"));
    lichess_call(
        app, TOPIC_OFFER,
        challenge_request(offer->id, is_white ? "accept?color=white" : "accept?color=black"),
        take_consent);
    offer->summary = label_of("Send your friend %s", link.text);
    if (app->front_end == FRONT_SCREEN) {
        buffer_add(&app->wants_copied, link.text);
    } else {
        lichess_tell(app, "%s", offer->summary.text);
    }
}

void offer_seek(App *app, Terms terms)
{
    open_offer(app, OFFER_SEEK, terms,
               label_of(terms.days > 0 ? "Seeking, which cannot be undone" : "Seeking"));
    Request request = offer_request(app, "board/seek");
    if (terms.days > 0) {
        lichess_call(app, TOPIC_OFFER, request, take_consent);
    } else {
        hold(app, request);
    }
}

void offer_challenge(App *app, Slice name, Terms terms)
{
    open_offer(app, OFFER_CHALLENGE, terms, label_of("Challenging %.*s", SLICE_ARGS(name)));
    Request request = offer_request(app, label_of("challenge/%.*s", SLICE_ARGS(name)).text);
    request.subject = "player";
    if (terms.control.base > 0) {
        request_add(&request, "keepAliveStream", "true");
        hold(app, request);
    } else {
        lichess_call(app, TOPIC_OFFER, request, take_challenge);
    }
}

void offer_invite(App *app, Terms terms)
{
    Random random = random_from_clock();
    if (!terms.has_side) {
        terms.side = random_below(&random, COLOR_COUNT) == 0 ? WHITE : BLACK;
    }
    open_offer(app, OFFER_INVITATION, terms, label_of("Making a link"));
    lichess_call(app, TOPIC_OFFER, offer_request(app, "challenge/open"), take_invitation);
}

void offer_computer(App *app, int level, Terms terms)
{
    open_offer(app, OFFER_COMPUTER, terms, label_of("Starting level %d", level));
    Request request = offer_request(app, "challenge/ai");
    request_add(&request, "level", "%d", level);
    lichess_call(app, TOPIC_OFFER, request, take_computers_game);
}

void offer_accept(App *app, const LobbyEntry *challenge)
{
    offer_withdraw(app);
    *offer_of(app) =
        (OpenOffer){true, OFFER_CHALLENGE, .id = challenge->id, .expires_at = NEVER,
                    .summary = label_of("Accepting %s's challenge.", challenge->opponent.text)};
    lichess_call(app, TOPIC_OFFER, challenge_request(challenge->id, "accept"), take_consent);
    lobby_remove(&lichess_lobby(app)->challenges, challenge->id);
}

void offer_decline(App *app, const LobbyEntry *challenge)
{
    static const char *const REASONS[] = {
        [PLAYABLE] = "generic", [UNPLAYABLE_VARIANT] = "variant", [UNPLAYABLE_SPEED] = "tooFast"};
    Request request = challenge_request(challenge->id, "decline");
    request_add(&request, "reason", "%s", REASONS[challenge->playability]);
    lichess_call(app, TOPIC_OTHER, request, lichess_expect_ok);
    lichess_tell(
        app, "%s's challenge (%s) is declined%s.", challenge->opponent.text, challenge->terms.text,
        challenge->playability == UNPLAYABLE_VARIANT ? ": only chess and Chess960 are played here"
                                                     : "");
    lobby_remove(&lichess_lobby(app)->challenges, challenge->id);
}

/* The events say why a challenge was declined, and are given a moment to. */
static void take_held_line(App *app, Slice line)
{
    Error ignored;
    Json *json = json_read(line, &ignored);
    OpenOffer *offer = offer_of(app);
    if (id_in(json).text[0] != '\0' && offer->kind == OFFER_CHALLENGE) {
        offer->id = id_in(json);
    }
    if (json_says(json, "done", "accepted") && offer->id.text[0] != '\0') {
        join(app, offer->id);
    } else if (json_says(json, "done", "declined")) {
        offer->is_declined = true;
    }
    json_free(json);
}

/* Unless the list of games shows that it has become one. */
static void expire_soon(App *app, Milliseconds now)
{
    offer_of(app)->expires_at = now + WAIT_FOR_MATCH_MS;
    lichess_session_poll(app);
}

static void watch_held(App *app, Milliseconds now)
{
    OpenOffer *offer = offer_of(app);
    for (Slice line; offer->held != NULL && transfer_take_line(offer->held, &line);) {
        take_held_line(app, line);
    }
    if (offer->held == NULL || !transfer_is_over(offer->held)) {
        return;
    }
    if (transfer_status(offer->held) / 100 != 2) {
        fail(app, transfer_failure(offer->held));
        return;
    }
    transfer_close(offer->held);
    offer->held = NULL;
    expire_soon(app, now);
}

static bool is_wanted(const OpenOffer *offer, const LobbyEntry *game)
{
    if (offer->is_open && offer->kind == OFFER_SEEK) {
        return !game->is_noticed && game->playability == PLAYABLE &&
               game->is_correspondence == (offer->terms.days > 0);
    }
    return lichess_ids_equal(offer->id, game->id);
}

static void notice_games(App *app)
{
    LobbyList *games = &lichess_lobby(app)->games;
    for (LobbyEntry *game = games->items; game < games->items + games->count; game++) {
        bool is_joined = lichess_ids_equal(app_lichess(app)->sitting.live.id, game->id);
        bool may_be_wanted = offer_of(app)->is_open && offer_of(app)->kind != OFFER_SEEK &&
                             offer_of(app)->id.text[0] == '\0';
        if (is_wanted(offer_of(app), game)) {
            join(app, game->id);
        } else if (!game->is_noticed && !is_joined && !may_be_wanted) {
            lichess_tell(app, "A game against %s has begun%s.", game->opponent.text,
                         game->playability == PLAYABLE ? "; `lichess join` brings it here"
                                                       : " elsewhere");
        }
        game->is_noticed |= !may_be_wanted;
    }
}

static void notice_challenges(App *app)
{
    LobbyList *challenges = &lichess_lobby(app)->challenges;
    for (size_t i = challenges->count; i-- > 0;) {
        LobbyEntry challenge = challenges->items[i];
        challenges->items[i].is_noticed = true;
        if (challenge.playability == UNPLAYABLE_VARIANT) {
            offer_decline(app, &challenge);
        } else if (!challenge.is_noticed) {
            lichess_tell(
                app, "%s challenges you: %s. %s", challenge.opponent.text, challenge.terms.text,
                challenge.playability == PLAYABLE ? "`lichess accept` or `lichess decline`."
                                                  : "Lichess allows no bullet from here.");
        }
    }
}

void offer_tick(App *app, Milliseconds now)
{
    OpenOffer *offer = offer_of(app);
    watch_held(app, now);
    if (offer->is_unlisted && offer->expires_at == NEVER) {
        expire_soon(app, now);
    }
    notice_games(app);
    notice_challenges(app);
    if (lichess_ids_equal(offer->id, lichess_lobby(app)->failed)) {
        fail(app, lichess_lobby(app)->failure.text);
    } else if (now >= offer_deadline(app) && offer->kind == OFFER_SEEK) {
        fail(app, "the seek has ended without a game");
    } else if (now >= offer_deadline(app)) {
        fail(app, offer->is_declined ? "the challenge is declined"
                                     : "the challenge has ended without a game");
    }
}

Milliseconds offer_deadline(const App *app)
{
    const Lichess *lichess = app_lichess(app);
    return lichess->offer.is_open && lichess->session.polls == 0 ? lichess->offer.expires_at
                                                                 : NEVER;
}
