/* Reading a run of simple moves, each with its number and a comment if it has them. */
#ifndef TABIYA_PGN_FAST_MOVES_H
#define TABIYA_PGN_FAST_MOVES_H

#include "pgn/fast/move_cache.h"
#include "pgn/lexer.h"

enum { LONGEST_RUN = 256 };

typedef struct {
    size_t move; /* the index of the one that it follows */
    Slice text;
} RunComment;

typedef struct {
    Move moves[LONGEST_RUN];
    size_t count;
    RunComment comments[LONGEST_RUN];
    size_t comment_count;
    const char *end; /* of the last move, or of its comment */
} FastRun;

typedef struct {
    const Lexer *lexer;
    MoveCache *cache;
    const char *at;
    const CachedNumber *numbers; /* of the first move and those after it */
    size_t number_count;         /* any later number ends the run */
} RunText;

/* Plays legal moves for as long as the text is simple. `*before` becomes the position before the
 * last of them, unless the run stops at a move that it declines. The tolerant reader then takes
 * that move, and sets `*before` or gives the line up. */
void fast_run_read(FastRun *run, const RunText *text, Position *position, Position *before);

#endif
