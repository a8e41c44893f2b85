/* The games that are being watched, as the server has them. */
#ifndef TABIYA_ONLINE_WATCH_COVERAGE_H
#define TABIYA_ONLINE_WATCH_COVERAGE_H

#include "base/monotonic.h"
#include "game/game.h"
#include "online/watch/source.h"

enum {
    COVERAGE_MOST_GAMES = 128,
    COVERAGE_MOST_MOVES = 2000, /* plies in one game, with any that were taken back */
};

typedef enum {
    NEWS_TAKEN,
    NEWS_SKIPPED, /* a game cannot be shown as it is, but the stream is sound */
    NEWS_BROKEN,  /* the stream should be opened again */
} NewsVerdict;

typedef struct {
    Buffer key;        /* its id, or its address in a round */
    Game game;         /* only the main line counts */
    uint64_t revision; /* rises with any news of it */
    bool has_times;
    Milliseconds left[COLOR_COUNT];
    bool is_over;      /* no more moves will come, though there may be no result */
    bool is_guessed;   /* the turn in its first position is */
    bool follows_gap;  /* it is the rest of an earlier one, which lacks the moves between */
    bool wants_result; /* see watch_result_request() */
} RelayedGame;

/* How far a stream of positions has come since it was opened. */
typedef struct {
    RelayedGame *live; /* NULL before the first, and while a game is skipped */
    NodeId node;       /* short of the end while a game's stream repeats its moves */
    Position position; /* after `node` */
    bool has_position;
    int64_t plies_due; /* before it has caught up */
} Cursor;

/* The part of a round's game that has come. */
typedef struct {
    Buffer text;
    bool has_moves;
    bool is_in_comment;
} PartialGame;

/* Zero it, set `source`, and keep it at one address. */
typedef struct {
    WatchSource source;
    RelayedGame games[COVERAGE_MOST_GAMES]; /* the latest, in a ring */
    size_t count;                           /* of all that there have been */
    bool is_finished;                       /* nothing more will come */
    Cursor cursor;
    PartialGame partial;
} Coverage;

void coverage_free(Coverage *coverage);

/* Games are numbered from 0 as they come. This is the first that is still kept. */
static inline size_t coverage_first(const Coverage *coverage)
{
    return coverage->count > COVERAGE_MOST_GAMES ? coverage->count - COVERAGE_MOST_GAMES : 0;
}

static inline RelayedGame *coverage_game(Coverage *coverage, size_t number)
{
    return &coverage->games[number % COVERAGE_MOST_GAMES];
}

/* The latest with that key, or NULL. */
RelayedGame *coverage_find(Coverage *coverage, Slice key);

/* Takes over `game`. If need be, the oldest makes room. */
RelayedGame *coverage_add(Coverage *coverage, Slice key, Game game);

/* The result may be unknown. */
void relayed_game_end(RelayedGame *live, Result result);

#endif
