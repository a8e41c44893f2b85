/* The computer as a player of one side, or of both. Like the clock, it belongs to the end of one
 * game's main line: it waits while another game is shown, and does not answer in variations. */
#ifndef TABIYA_APP_OPPONENT_H
#define TABIYA_APP_OPPONENT_H

#include "base/monotonic.h"
#include "document/history.h"

typedef struct App App;

/* Which sides the computer plays. */
typedef struct {
    bool computer[COLOR_COUNT];
} Seats;

static inline Seats seats_against(Color person)
{
    return (Seats){{[WHITE] = person != WHITE, [BLACK] = person != BLACK}};
}

static inline int seats_computers(Seats seats)
{
    return seats.computer[WHITE] + seats.computer[BLACK];
}

/* A zeroed Opponent does not play. */
typedef struct {
    Seats seats;      /* for new games too */
    bool is_attached; /* to `game` */
    GameId game;
    NodeId end;               /* of the main line, as last seen */
    NodeId left_behind;       /* where a dialog kept the board from following, or NO_NODE */
    Milliseconds hold_until;  /* a move that is ready is not played before this */
    char *names[COLOR_COUNT]; /* what it wrote in the tags, and so may rewrite */
} Opponent;

void opponent_free(Opponent *opponent);

/* Reads white, black or random. */
bool opponent_read_side(Slice text, Color *side, Error *error);

/* Gives the computer those sides of the current game, and names the players. An edit. */
void opponent_seat(App *app, Seats seats);

/* Whether the computer plays any side of the game on the board. */
bool opponent_applies(const App *app);

/* Whether it plays exactly one side, and if so which is the other. */
bool opponent_faces(const App *app, Color *person);

/* Whether the game is waiting for its move. */
bool opponent_is_thinking(const App *app);

/* Whether it has the move, but an engine that is not yet ready to think. */
bool opponent_is_getting_ready(const App *app);

/* Fails where the next move is the computer's to make. */
bool opponent_check_turn(const App *app, Error *error);

/* Starts, drops or finishes the computer's turn, to suit the game as it now is. */
void opponent_tick(App *app, Milliseconds now);
Milliseconds opponent_deadline(const App *app);

#endif
