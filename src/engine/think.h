/* Iterative deepening over several best lines, within limits of depth, nodes and time. */
#ifndef TABIYA_ENGINE_THINK_H
#define TABIYA_ENGINE_THINK_H

#include "engine/search.h"

/* A limit of 0 is no limit. */
typedef struct {
    int depth;
    uint64_t nodes;
    Milliseconds move_time;
    bool has_clock;
    Milliseconds time_left;
    Milliseconds increment;
    int moves_to_go;
    size_t lines;        /* at least 1 */
    MoveList only_moves; /* all legal moves, if it is empty */
} ThinkLimits;

typedef struct {
    Variation line;
    int score;
    int depth;
} Candidate;

typedef struct {
    Candidate candidates[MOST_MOVES]; /* best first */
    size_t count;                     /* 0 if there is no legal move */
    Milliseconds elapsed;
} ThinkResult;

/* Adds to `count` candidates that are in order, after any with the same score. */
void think_insert_by_score(Candidate *candidates, size_t count, const Candidate *added);

/* Called after each depth. */
typedef void ResultListener(const ThinkResult *result, void *context);

/* Searches the root. `listener` gets the search's context, and may be NULL. */
void think(Search *search, const ThinkLimits *limits, ResultListener *listener,
           ThinkResult *result);

#endif
