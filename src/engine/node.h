/* One call of the search: its window, what is known of its position, and the best move so far. */
#ifndef TABIYA_ENGINE_NODE_H
#define TABIYA_ENGINE_NODE_H

#include "engine/search.h"

enum { NO_SCORE = -SCORE_INFINITE };

typedef struct {
    Frame *frame;
    int ply;
    int depth;
    int alpha;
    int beta;
    bool is_principal; /* its window is open: its exact score is wanted */
    bool expects_cutoff;
    bool in_check;
    bool is_improving; /* it stands better than two plies ago */
    TableEntry known;
    int raw_score; /* the evaluation, before any correction */
    int best_score;
    Move best_move;
    int move_count;
    OrderContext order;
} Node;

/* Whether the position at `ply` is drawn by repetition, lack of material or the fifty-move rule. */
bool node_is_draw(const Search *search, int ply);

/* Starts a node of depth 0 for the position at `ply`, and looks that up in the table. */
void node_open(Search *search, Node *node, int ply, int alpha, int beta);

/* Whether `known.score` will do in place of a search. */
bool node_is_settled_by_table(const Node *node);

/* Sets the static score, and returns the best guess at the true one; NO_SCORE in check. */
int node_estimate(Search *search, Node *node);

/* Plays the move into the next frame. */
void node_descend(Search *search, const Node *node, Move move);

/* Takes a move's score into account. True if it refutes the position. */
bool node_take_score(Node *node, Move move, int score);

/* Where the search disagrees with the evaluation, positions with the same pawns are corrected. */
void node_learn_bias(Search *search, const Node *node);

/* Stores the result in the table, and returns its score. */
int node_remember(Search *search, const Node *node);

#endif
