/* A run of plain moves, each with its number and comment if it has them. Finding many and then
 * playing them all is quicker than doing both for each in turn, since in two short loops
 * the processor overlaps one move's cache misses with the next's. */
#ifndef TABIYA_PGN_PLAIN_RUN_H
#define TABIYA_PGN_PLAIN_RUN_H

#include "pgn/lexer.h"
#include "pgn/move_memo.h"

enum { LONGEST_RUN = 64 };

typedef struct {
    PlainSan san;
    const char *comment; /* its '{', or NULL */
    const char *end;     /* of the comment, or else the move */
    Move move;           /* once it is played */
    bool is_numbered;
} RunStep;

typedef struct {
    RunStep steps[LONGEST_RUN];
    size_t count;
} PlainRun;

/* Finds the run at the lexer's place, which may be empty. The text's numbers must fit `ply`, which
 * counts the first move as position_ply() does. */
void plain_run_find(PlainRun *run, const Lexer *lexer, MoveMemo *memo, int ply);

/* Plays the moves, and cuts the run before any that is not plainly legal. If none is cut,
 * `*before` becomes the position before the last. */
void plain_run_play(PlainRun *run, Position *position, Position *before);

#endif
