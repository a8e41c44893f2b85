/* The user's dealings with Lichess. Nothing is sent until the first `lichess` command. */
#ifndef TABIYA_APP_LICHESS_STATE_H
#define TABIYA_APP_LICHESS_STATE_H

#include "app/app.h"
#include "online/feed.h"
#include "online/play/live_game.h"
#include "online/play/lobby.h"
#include "online/play/terms.h"

/* `reply` is NULL after a failure, which `failure` then has. */
typedef void ReplyHandler(App *app, const Json *reply, const Error *failure);

/* What a request is about, so that it can be abandoned once that has passed. */
typedef enum { TOPIC_OTHER, TOPIC_OFFER, TOPIC_MOVE, TOPIC_PROPOSAL } Topic;

typedef struct {
    Transfer *transfer;
    ReplyHandler *handler;
    Topic topic;
    bool is_abandoned; /* so it is never sent, or sent again */
} Call;

typedef enum { SESSION_CLOSED, SESSION_OPENING, SESSION_OPEN } SessionStage;

/* Who the user is, and what Lichess has for them. */
typedef struct {
    SessionStage stage;
    Lobby lobby;
    Feed events; /* closed while another program has them, and then the lists are asked for */
    bool has_lock;
    int lock;
    Milliseconds listen_at;  /* the earliest time to try for the events again */
    Milliseconds settled_at; /* when the events will have repeated all that was waiting */
    Milliseconds polled_at;
    int polls; /* that are under way */
} LichessSession;

/* A game that has been asked for. */
typedef struct {
    bool is_open;
    OfferKind kind;
    Terms terms;
    LichessId id;            /* once it is known; a seek has none */
    Transfer *held;          /* the connection that keeps it alive, or NULL */
    Milliseconds expires_at; /* after that has closed; else NEVER */
    bool is_declined;
    bool is_unlisted; /* Lichess no longer has it among the user's challenges */
    Label summary;    /* a sentence */
} OpenOffer;

/* The game that the user is playing here. */
typedef struct {
    bool is_joined;
    LiveGame live;
    Feed feed;
    bool has_file;
    bool was_retrying;
    bool has_told_of_claim;

    Move unconfirmed;       /* made here, and on the board, but not yet in the stream; or NO_MOVE */
    Milliseconds echo_by;   /* when the stream must show it, once Lichess has taken it; or 0 */
    bool awaits_opponent;   /* a script does, whenever it is not the user's move */
    size_t states_seen;     /* when the user last asked for anything */
    Milliseconds answer_by; /* a script waits till then for the stream to show that; 0 if not */
} Sitting;

/* A zeroed Lichess has done nothing. */
typedef struct {
    Call *calls;
    size_t call_count;
    size_t call_capacity;
    LichessSession session;
    Buffer postponed; /* a command that waits for the session */
    OpenOffer offer;
    Sitting sitting;
} Lichess;

Lichess *app_lichess(const App *app);

/* Sends a request with a short reply, and has the handler called from a later tick. The App must
 * have its Http. */
void lichess_call(App *app, Topic topic, Request request, ReplyHandler *handler);

/* Drops the requests on that topic that are still waiting to be sent, and says whether there were
 * any. The replies to the others go to `handler` instead. */
bool lichess_abandon_calls(App *app, Topic topic, ReplyHandler *handler);

bool lichess_awaits_call(const App *app, Topic topic);

/* Handlers: one that only tells of a failure, and one that does nothing. */
void lichess_expect_ok(App *app, const Json *reply, const Error *failure);
void lichess_ignore_reply(App *app, const Json *reply, const Error *failure);

/* Calls the handlers of the replies that have come. */
void lichess_finish_calls(App *app);

static inline Lobby *lichess_lobby(const App *app)
{
    return &app_lichess(app)->session.lobby;
}

static inline Sitting *sitting_of(const App *app)
{
    return &app_lichess(app)->sitting;
}

/* Tells the user a sentence or two, in a script too. */
void lichess_tell(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
