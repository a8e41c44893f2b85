/* The words of UCI, as a client says and hears them. */
#ifndef TABIYA_UCI_PROTOCOL_H
#define TABIYA_UCI_PROTOCOL_H

#include "game/embedded.h"

enum { MOST_ENGINE_LINES = 10, LONGEST_ENGINE_LINE = 32, MOST_SEARCH_NODES = 1000000000 };

/* When to stop. With none of them set, the search goes on until it is cancelled. */
typedef struct {
    int depth;
    int nodes;
    Milliseconds move_time;
    bool has_clocks;
    Milliseconds time_left[COLOR_COUNT];
    Milliseconds increment[COLOR_COUNT];
    int moves_to_go; /* until the mover gets more time, or 0 */
} SearchLimits;

static inline bool search_is_limited(const SearchLimits *limits)
{
    return limits->depth > 0 || limits->nodes > 0 || limits->move_time > 0 || limits->has_clocks;
}

typedef struct {
    int depth;
    Evaluation score;                /* from White's side */
    Move moves[LONGEST_ENGINE_LINE]; /* all legal, and at least one */
    size_t length;
} EngineLine;

/* Appends the `position` command for the position after `node`. */
void protocol_write_position(const Game *game, NodeId node, Buffer *out);
void protocol_write_go(const SearchLimits *limits, Buffer *out);

/* The legal move that `text` names, or NO_MOVE. */
Move protocol_read_move(const Position *position, Slice text);

/* Reads what follows "info". False unless it has an exact score and a line; `*rank` counts from 0.
 */
bool protocol_read_info(const Position *position, Slice text, EngineLine *line, size_t *rank);

/* The count of nodes in what follows "info", or 0. */
int protocol_read_nodes(Slice text);

/* The name in what follows "option". */
Slice protocol_read_option(Slice text, bool *is_button);

#endif
