/* Alpha-beta search of one position to one depth. think.h decides the depths and the time. */
#ifndef TABIYA_ENGINE_SEARCH_H
#define TABIYA_ENGINE_SEARCH_H

#include "base/monotonic.h"
#include "engine/hash_table.h"
#include "engine/order.h"
#include "engine/score.h"

enum { MOST_GAME_KEYS = 128, PAWN_BIASES = 16384 };

typedef struct {
    Move moves[MOST_PLIES];
    int length;
} Variation;

/* The state of one ply of the line being searched. */
typedef struct {
    Position position;
    Move move;           /* being tried from here */
    MoveRecord *replies; /* to that move */
    Move killer;
    Move excluded; /* while the search asks whether any other move will do */
    int static_score;
    int reversible_plies; /* how far back a repetition could lie */
    Variation best_line;
} Frame;

typedef struct Endings Endings;

/* Large: allocate it with search_new(). */
typedef struct {
    HashTable table;
    MoveHistory history;
    int16_t pawn_bias[COLOR_COUNT][PAWN_BIASES]; /* the evaluation's error, by pawn structure */
    uint8_t reductions[MOST_PLIES][MOST_MOVES];

    PositionKey keys[MOST_GAME_KEYS + MOST_PLIES + 1]; /* of the game, and then of the line */
    int root_key;                                      /* the root's index among them */
    Frame frames[MOST_PLIES + 1];
    MoveList root_moves; /* those that the root may play */
    int root_depth;
    Endings *endings; /* to look positions up in, or NULL */

    uint64_t nodes;
    uint64_t node_limit;
    Milliseconds deadline;
    bool (*is_interrupted)(void *context); /* asked every thousand nodes or so; may be NULL */
    void *context;
    bool is_stopped; /* and so the score is worthless */
} Search;

Search *search_new(size_t table_mebibytes);
void search_free(Search *search);

/* Forgets all that earlier games taught. */
void search_forget(Search *search);

/* Sets the root, and then plays the game's moves on it, so that repetitions are known. */
void search_set_root(Search *search, const Position *position);
void search_play_on_root(Search *search, Move move);

/* The root's score, if it is within the window; the best line is left in `frames[0]`. */
int search_root(Search *search, int depth, int alpha, int beta);

#endif
