/* One of the user's games, exactly as Lichess's stream last told it. */
#ifndef TABIYA_ONLINE_PLAY_LIVE_GAME_H
#define TABIYA_ONLINE_PLAY_LIVE_GAME_H

#include "game/clock.h"
#include "online/play/words.h"

/* Lichess ends a game long before this. */
enum { LIVE_GAME_MOST_PLIES = 2000, LIVE_GAME_CHAT_LINES = 32 };

typedef enum { NOBODY_OFFERS, USER_OFFERS, OPPONENT_OFFERS } Offer;

/* Start with live_game_new(). */
typedef struct {
    LichessId id;
    Label user;     /* the id of the account */
    bool has_begun; /* all below is known */
    size_t states;  /* counts the messages that gave the moves and the times */

    Color side;
    Label opponent;
    Label rematch; /* such as "challenge Bob 10+5 rated black" */
    Game game;     /* with one line, so that node N is the position after N plies */
    size_t plies;
    Position position;
    bool has_clock;
    bool is_correspondence;
    Clock clock;

    bool is_over;
    Label outcome; /* a sentence */
    Offer draw;
    Offer takeback;
    Milliseconds claim_at; /* when the user may claim a win, if the opponent has left; or NEVER */
    Milliseconds first_move_by; /* or NEVER */

    Buffer chat[LIVE_GAME_CHAT_LINES]; /* line N is at N modulo their number */
    size_t chat_count;
} LiveGame;

LiveGame live_game_new(LichessId id, Label user);
void live_game_free(LiveGame *live);

typedef enum {
    UPDATE_TAKEN,
    UPDATE_SENSELESS,  /* nothing has changed, and the stream had better start again */
    UPDATE_UNPLAYABLE, /* the game is not one to play here */
} UpdateVerdict;

/* Takes a line of the game's stream. Appends a sentence to `news` for each thing, other than a
 * move, that the user should hear of. */
UpdateVerdict live_game_take(LiveGame *live, const Json *message, Milliseconds now, Buffer *news,
                             Error *error);

static inline bool live_game_is_running(const LiveGame *live)
{
    return live->has_begun && !live->is_over;
}

/* Whether some moves were made unseen, and so have no time. */
bool live_game_lacks_times(const LiveGame *live);

/* Gives them those of the game's export. */
void live_game_take_times(LiveGame *live, const Json *export);

#endif
