/* The computer as a player of one side, or of both. Like the clock, it belongs to the end of one
 * game's main line: it waits while another game is shown, and does not answer in variations. */
#ifndef TABIYA_APP_PLAY_OPPONENT_H
#define TABIYA_APP_PLAY_OPPONENT_H

#include "app/app.h"
#include "app/engines/engines.h"
#include "base/monotonic.h"
#include "document/history.h"

/* Which sides the computer plays. */
typedef struct {
    bool computer[COLOR_COUNT];
} Players;

static inline Players players_against(Color person)
{
    return (Players){{[WHITE] = person != WHITE, [BLACK] = person != BLACK}};
}

static inline int players_count_computers(Players players)
{
    return players.computer[WHITE] + players.computer[BLACK];
}

typedef enum {
    OPPONENT_ABSENT,
    OPPONENT_PLAYING,
    OPPONENT_DISMISSED, /* by the user */
    OPPONENT_FAILED,
} OpponentState;

/* A zeroed Opponent does not play. */
typedef struct {
    Players players;     /* for new games too */
    OpponentState state; /* in `game` */
    GameId game;
    NodeId end;               /* of the main line, as last seen */
    NodeId left_behind;       /* where a dialog kept the board from following, or NO_NODE */
    Milliseconds hold_until;  /* a move that is ready is not played before this */
    Milliseconds asked_at;    /* when its search began, until that is paced; then NEVER */
    char *names[COLOR_COUNT]; /* what it wrote in the tags, and so may rewrite */
} Opponent;

/* That of a file, and that of the file that is shown. */
Opponent *opponent_in_file(const OpenFile *file);
Opponent *app_opponent(const App *app);

/* The end of the main line, and the side to move there. */
NodeId opponent_main_end(const App *app);
Color opponent_mover(const App *app);

EngineJob opponent_job(Color color);
void opponent_close_engines(App *app);

/* Puts the player's name in the tags, unless the user or a file gave one; but a name of the
 * built-in engine's is kept true to whatever now plays that side. An edit. */
void opponent_write_name(App *app, Color color);

/* Reads white, black or random. */
bool opponent_read_side(Slice text, Color *side, Error *error);

/* Gives the computer those sides of the current game, and names the players. An edit. */
void opponent_set_players(App *app, Players players);

/* Whether the computer plays any side of the game on the board. */
bool opponent_applies(const App *app);
bool opponent_plays(const App *app, Color color);

/* Whether it plays exactly one side, and if so which is the other. */
bool opponent_faces(const App *app, Color *person);

/* Whether just one side is the user's, against the computer or by name; and if so which. */
bool opponent_find_user(const App *app, Color *side);

/* Whether the game is waiting for its move. */
bool opponent_is_thinking(const App *app);

/* Whether it has the move, but an engine that is not yet ready to think. */
bool opponent_is_getting_ready(const App *app);

/* Whether it would have the move, had its engine not failed, and nobody has moved for it yet. */
bool opponent_is_missing(const App *app);

/* Fails where the next move is the computer's to make. */
bool opponent_check_turn(const App *app, Error *error);

/* Always false. For a refusal that holds only until the opponent, here or online, has moved. */
bool opponent_refuse_for_now(const App *app, const char *reason, Error *error);

/* Takes such a refusal out of the message, once it no longer holds. */
void opponent_withdraw_refusal(App *app);

#endif
