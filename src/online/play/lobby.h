/* The user's running games and the challenges to the user, as Lichess's events and lists tell them.
 */
#ifndef TABIYA_ONLINE_PLAY_LOBBY_H
#define TABIYA_ONLINE_PLAY_LOBBY_H

#include "online/play/words.h"

enum { LOBBY_MOST_ENTRIES = 50 };

typedef enum { PLAYABLE, UNPLAYABLE_VARIANT, UNPLAYABLE_SPEED } Playability;

/* A game or a challenge. */
typedef struct {
    LichessId id;
    Label opponent;
    Label terms;
    Playability playability;
    bool is_correspondence;
    bool is_users_turn;
    bool is_noticed; /* for the owner to set, once it has acted on the entry */
} LobbyEntry;

typedef struct {
    LobbyEntry items[LOBBY_MOST_ENTRIES];
    size_t count;
} LobbyList;

/* A zeroed Lobby is empty and ready. */
typedef struct {
    Label user; /* the id of the account */
    LobbyList games;
    LobbyList challenges;

    /* The last of the user's own challenges to come to nothing, and why. */
    LichessId failed;
    Label failure;
} Lobby;

/* Each takes a whole message: a line of /api/stream/event, /api/account/playing, /api/challenge. */
void lobby_take_event(Lobby *lobby, const Json *event);
void lobby_take_games(Lobby *lobby, const Json *reply);
void lobby_take_challenges(Lobby *lobby, const Json *reply);

/* Whether the reply from /api/challenge has it among the user's own. */
bool lobby_lists_as_sent(const Json *reply, LichessId id);

/* Adds a game that the user is known to be playing, unless it has that. */
void lobby_add_game(Lobby *lobby, LobbyEntry game);

/* NULL if there is none. */
const LobbyEntry *lobby_find(const LobbyList *list, LichessId id);

void lobby_remove(LobbyList *list, LichessId id);

/* Whether the user has a running game with a clock. */
bool lobby_has_live_game(const Lobby *lobby);

#endif
