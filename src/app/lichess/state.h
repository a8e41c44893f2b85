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

typedef struct {
    Transfer *transfer;
    ReplyHandler *handler;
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
    Label summary; /* a sentence */
} OpenOffer;

/* The game that the user is playing here. */
typedef struct {
    bool is_joined;
    LiveGame live;
    Feed feed;
    bool has_file;
    bool was_retrying;
    bool has_told_of_claim;

    Move unconfirmed; /* made here, and on the board, but not yet in the stream; or NO_MOVE */
    bool awaits_reply;
    size_t states_seen;     /* when the user last asked for anything */
    Milliseconds answer_by; /* how long a script waits for the stream to show that; or 0 */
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
void lichess_call(App *app, Request request, ReplyHandler *handler);

/* A handler that only tells of a failure. */
void lichess_expect_ok(App *app, const Json *reply, const Error *failure);

/* Calls the handlers of the replies that have come, in order. */
void lichess_finish_calls(App *app);
void lichess_drop_calls(Lichess *lichess);

/* Tells the user a sentence or two, in a script too. */
void lichess_tell(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
